/* Japanese: model-written, and not checked by a native speaker.
 *
 * An island is called by its clue in brackets, so that it is not taken for a count of bridges.
 */
#include "engine/words/catalogue.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): with designators, one would not compile. */
const char *const hashi_catalogue_ja[MESSAGE_COUNT] = {
    [SAY_SENTENCE_GAP] = "",
    [SAY_LIST_GAP] = "、",
    [SAY_LAST_LIST_GAP] = "と",
    [SAY_CHOICE_GAP] = "か",
    [SAY_LAST_CHOICE_GAP] = "か",
    [SAY_CLAUSE_GAP] = "し、",
    [SAY_LAST_CLAUSE_GAP] = "うえ、",
    [SAY_COUNT] = "{n}",
    [SAY_NOW] = "このとき、",
    [SAY_BUT_NOW] = "ところがこのとき、",
    [SAY_SO] = "そのため、",
    [SAY_SINCE] = "{limits}ので、",
    [SAY_BECAUSE] = "{limits}ので、",
    [SAY_ISLAND] = "{row}行{column}列の「{clue}」",
    [SAY_KNOWN_ISLAND] = "先ほどの「{clue}」",
    [SAY_THIS_ISLAND] = "この島",
    [SAY_FIRST_ISLAND] = "最初の「{clue}」",
    [SAY_PAIR] = "{island}とその{neighbor}",
    [SAY_ABOVE] = "上の「{clue}」",
    [SAY_BELOW] = "下の「{clue}」",
    [SAY_TO_THE_LEFT] = "左の「{clue}」",
    [SAY_TO_THE_RIGHT] = "右の「{clue}」",
    [SAY_WAY] = "{way|上|下|左|右}",
    [SAY_BRIDGE_TOWARDS] = "{ways}へ{bridge|1本|2本目|2本}",

    [SAY_NOT_IN_LINE] = "{island}と{other}は同じ行にも列にもないので、橋でつなげません。",
    [SAY_JUMPS_ISLAND] = "{island}から{other}への橋は、{between}を飛び越えてしまいます。"
                         "橋は最初にぶつかる島までしか架けられません。",
    [SAY_TOO_MANY_BRIDGES] =
        "{pair}の間に{count}本は多すぎます。2つの島の間に架けられる橋は2本までです。",
    [SAY_CROSSING] =
        "{pair}を結ぶ橋は、{other_pair}を結ぶ橋と交差してしまいます。橋は交差できません。",
    [SAY_ISLAND_OVER] = "{island}には橋が{count}本あり、{extra}本多すぎます。",
    [SAY_ISLAND_EMPTY] = "{island}には橋が{need}本必要ですが、まだ1本もありません。",
    [SAY_ISLAND_UNDER] = "{island}には橋が{count}本あり、あと{need}本必要です。",
    [SAY_DISCONNECTED] = "数字はすべて合っていますが、島が{groups}個のグループに分かれています。"
                         "すべての島をひとつながりにしましょう。",
    [SAY_SEALED_GROUP] =
        "{island}を含む{size}個の島は、どれも橋がそろっていて、もうほかの島とつなげません。",

    [SAY_FULL] = "{neighbors}はもう橋がそろっている",
    [SAY_WOULD_BE_FULL] = "{neighbors}の橋がそろってしまう",
    [SAY_TAKES_ONE] = "{neighbors}へは1本{neighbors||ずつ}しか架けられない",
    [SAY_LACKS_ONE] = "{neighbors}にはあと1本{neighbors||ずつ}しか余裕がない",
    [SAY_WOULD_LACK_ONE] = "{neighbors}の余裕があと1本{neighbors||ずつ}になる",
    [SAY_TAKES_SECOND] = "{ways}へはあと1本{ways||ずつ}しか足せない",
    [SAY_BLOCKED] = "{ways}への道はほかの橋にふさがれている",
    [SAY_WOULD_BE_BLOCKED] = "{neighbors}への道が新しい橋にふさがれる",
    [SAY_SUPPOSED] =
        "{neighbors}へは{bridge|橋を架けない|2本目を架けない|1本までしか架けない}と仮定した",
    [SAY_AS_SHOWN] = "{either}へ{bridge|橋を|2本目を|橋を2本}架けることはできないとわかっている",
    [SAY_CUTS_OFF_PAIR] = "{either}へ{bridge|橋を|2本目を|橋を2本}架けると、"
                          "その2つの島だけで橋がそろって孤立してしまう",
    [SAY_CUTS_OFF_GROUP] = "{either}へ{bridge|橋を|2本目を|橋を2本}架けると、"
                           "{size}個の島だけで橋がそろって孤立してしまう",

    [SAY_NO_NEIGHBOR] = "{island}は、同じ行にも列にもほかの島がないので、橋を1本も架けられません。",
    [SAY_TOO_FEW_NEIGHBORS] =
        "{island}の隣の島は{degree}つだけなので、橋は{most}本までしか架けられません。",
    [SAY_SOLE_NEIGHBOR] =
        "{island}の隣の島は{neighbor}だけなので、橋は{clue||2本とも}そこへ架かります。",
    [SAY_DOUBLE_TO_EACH] =
        "{island}の隣の島は{degree}つ{degree|だけ|だけ|だけ|}なので、どの島へも2本ずつ架かります。",
    [SAY_ONE_TO_EACH] =
        "{island}の隣の島は{degree}つです。どれか1つを使わないと{most}本までしか架けられないので、"
        "どの島へも少なくとも1本は架かります。",
    [SAY_NEEDS] = "{island}には橋が{need}本必要です。",
    [SAY_NEEDS_MORE] = "{island}には橋があと{need}本必要です。",
    [SAY_ONLY_ONE_LEFT] =
        "まだ架けられる先は{neighbor}だけなので、そこへ{bridge|1本|2本目が|2本とも}架かります。",
    [SAY_ONLY_CHOICE] = "{since}{neighbor}へ{bridge|橋を|2本目を|橋を2本}架けるしかありません。",
    [SAY_NONE_TO_SPARE] = "{since}残りの道をすべて使い切るしかありません。{bridges}が架かります。",
    [SAY_ONE_TO_SPARE] =
        "{since}{neighbors}へ{neighbors||合わせて}少なくとも{least}本は架かります。"
        "{neighbors||つまり、それぞれへ1本は必要です。}",
    [SAY_GETS_NONE] = "{since}もう1本も架けられません。",
    [SAY_GETS_TOO_FEW] = "{since}そのうち{most}本しか架けられません。",

    [SAY_CROSSED] =
        "{pair}の間には橋を架けられません。{other_pair}を結ぶ橋と交差してしまうからです。",
    [SAY_ISOLATED_PAIR] =
        "{pair}の間に{bridge|橋を|2本目を|橋を2本}架けると、どちらも橋がそろって、"
        "ほかの島から孤立してしまいます。ですから、"
        "この間{bridge|には架けられません|は1本までです}。",
    [SAY_CLOSED_GROUP] =
        "{pair}の間に{bridge|橋を|2本目を|橋を2本}架けると、{size}個の島だけで橋がそろって、"
        "ほかの島から孤立してしまいます。ですから、"
        "この間{bridge|には架けられません|は1本までです}。",
    [SAY_FILLED] = "{island}は橋がそろっています。",
    [SAY_ALSO_FILLED] = "{island}も橋がそろっています。",
    [SAY_ONLY_EXIT] = "{island}{size||を含む#個の島}がほかの島とつながる道は、"
                      "この島から{neighbor}への道しか残っていません。すべての島をつなぐには、"
                      "ここに橋が必要です。",
    [SAY_BRIDGES_CROSS] = "{pair}を結ぶ橋が、{other_pair}を結ぶ橋と交差しています。",
    [SAY_CUT_OFF] = "{island}を含む{size}個の島には、ほかの島とつながる道が残っていません。",

    [SAY_SUPPOSE_NONE] =
        "{island}から{neighbor}へ{bridge|橋を架けない|2本目を架けない|1本までしか架けない}"
        "と仮定してみましょう。",
    [SAY_SUPPOSE_BRIDGE] =
        "{island}から{neighbor}へ{bridge|橋を|2本目を|橋を2本}架けると仮定してみましょう。",
    [SAY_HENCE_BRIDGE] =
        "ですから、{island}から{neighbor}へ{bridge|橋が|2本目の橋が|橋が2本}必要です。",
    [SAY_HENCE_NONE] =
        "ですから、{island}から{neighbor}へ{bridge|橋を|2本目を|橋を2本}架けることはできません。",
    [SAY_IF_NONE] =
        "もし{island}から{neighbor}へ{bridge|橋を架けない|2本目を架けない|1本までしか架けない}"
        "なら、{because}{bridges}が必要になります。",
    [SAY_BOTTLENECK] = "もし{island}から{neighbor}へ橋を架けないなら、"
                       "盤面の2つの部分は{pivot}を通ってしかつながれません。"
                       "それには橋が{clue||あと}2本必要ですが、この島には1本しか架けられません。",
    [SAY_WOULD_NEED] = "すると{island}には、{because}{bridges}が必要になります。",
    [SAY_WOULD_FILL] = "すると{island}の橋がそろいます。",
    [SAY_WOULD_ALSO_FILL] = "{island}の橋もそろいます。",
    [SAY_WOULD_BLOCK] = "{pair}の間の道は、新しい橋にふさがれます。",
    [SAY_WOULD_NEED_EXIT] =
        "すると{island}から{neighbor}への道が、{size|この島|#個の島}をほかとつなぐ唯一の道になり、"
        "そこに橋が必要になります。",
    [SAY_WOULD_SEAL] =
        "しかしそれでは、{size}個の島だけで橋がそろって、ほかの島から孤立してしまいます。",
    [SAY_WOULD_CUT_OFF] =
        "しかしそれでは、{island}を含む{size}個の島が、ほかの島とつながれなくなります。",
    [SAY_WOULD_GET_NONE] = "しかしそれでは{island}は、{because}橋を1本も架けられません。",
    [SAY_WOULD_GET_TOO_FEW] =
        "しかしそれでは{island}は、{because}{clue}本のうち{most}本しか架けられません。",
    [SAY_WOULD_CROSS] =
        "しかしそれでは、{pair}を結ぶ橋が、{other_pair}を結ぶ橋と交差してしまいます。",

    [SAY_SEARCHED] =
        "ここでは、どの手筋でも次の一手が決まりません。この一手は解を探索して見つけたものなので、"
        "理由は示せません。",
    [SAY_MISTAKE] = "盤面に間違いがあります。",
    [SAY_HIDDEN_MISTAKE] = "盤面に間違いがあります。少し先を読んでみましょう。",
    [SAY_DISTANT_MISTAKE] = "このままでは完成できません。ただし、行き詰まるのはもっと先なので、"
                            "数手では理由を示せません。",
    [SAY_BLAME] = "この行き詰まりの原因は、間違って架けた橋です。",
    [SAY_BUILD] = "{pair}の間に{bridge|橋を1本|2本目の橋を|橋を2本}架けましょう。",
    [SAY_REMOVE] = "{pair}の間の橋を{bridge|外し|、2本から1本に減らし|2本とも外し}ましょう。",
    [SAY_SOLVED] = "完成です。どの島も橋がそろい、すべてがひとつにつながりました。お見事！",

    [SAY_NO_SOLUTION] = "この問題には解がありません。",
    [SAY_ODD_TOTAL] = "数字の合計が{total}です。橋は1本ごとに2つの島で数えられるので、"
                      "合計は偶数でなければなりません。",
    [SAY_DISTANT_CONFLICT] =
        "確定する橋を順に架けていくと、ずっと先で{island}のところがルールに合わなくなります。",
    [SAY_NO_SHORT_REASON] = "短い理由は見つかりませんでしたが、探索の結果、"
                            "どう橋を架けても完成しないことがわかりました。",
    [SAY_NEEDS_TRIPLE] = "{island}を満たすには1つの島へ3本以上の橋が必要ですが、"
                         "そのようなルールには対応していません。",
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */
