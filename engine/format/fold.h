/* Undoes what keyboards, editors and browsers do to a puzzle, so that readers deal only in ASCII.
 */
#ifndef ENGINE_FORMAT_FOLD_H
#define ENGINE_FORMAT_FOLD_H

/* Rewrites valid UTF-8 in place: look-alikes and percent escapes become ASCII, and invisible
 * characters and Markdown fences go. It makes no quote and no backslash, so JSON keeps its
 * structure. */
void hashi_fold(char *text);

#endif
