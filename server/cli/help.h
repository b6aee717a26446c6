/* Help on standard output, made from the tables of commands and options. */
#ifndef SERVER_CLI_HELP_H
#define SERVER_CLI_HELP_H

#include "server/cli/command.h"

void help_program(const struct command *const *commands); /* the list ends in NULL */
void help_command(const struct command *command);

#endif
