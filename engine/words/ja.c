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
    [SAY_NOW] = "このとき、",
    [SAY_BUT_NOW] = "ところがこのとき、",
    [SAY_SO] = "そのため、",
    [SAY_ISLAND] = "{row}行{column}列の「{clue}」",
    [SAY_PAIR] = "{island}とその{neighbor}",
    [SAY_ABOVE] = "上の「{clue}」",
    [SAY_BELOW] = "下の「{clue}」",
    [SAY_TO_THE_LEFT] = "左の「{clue}」",
    [SAY_TO_THE_RIGHT] = "右の「{clue}」",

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

    [SAY_SOLE_NEIGHBOR] =
        "{island}の隣の島は{neighbor}だけなので、橋は{clue||2本とも}そこへ架かります。",
    [SAY_DOUBLE_TO_EACH] =
        "{island}の隣の島は{degree}つで、1つの島へ架けられる橋は2本までです。{clue}本にするには、"
        "{neighbor}を含め、どの島へも2本ずつ必要です。",
    [SAY_ONE_TO_EACH] = "{island}の隣の島は{degree}つです。どれか1つを使わないと、"
                        "橋は{most}本までしか架けられません。ですから、{neighbor}を含め、"
                        "どの島へも少なくとも1本は必要です。",
    [SAY_NEEDS] = "{island}には橋が{need}本必要で、隣の島は{degree|1つだけ|#つ}です。",
    [SAY_ALREADY_DOUBLE] = "{neighbors}へはすでに2本{neighbors||ずつ}あり、これ以上増やせません。",
    [SAY_FULL] = "{neighbors}はもう橋がそろっています。",
    [SAY_BLOCKED] = "{neighbors}への道は、ほかの橋にふさがれています。",
    [SAY_SHOWN_NONE] = "先ほど見たとおり、{neighbors}へは架けられません。",
    [SAY_SHOWN_NO_DOUBLE] =
        "先ほど見たとおり、{neighbors}との間は{neighbors||それぞれ}1本までです。",
    [SAY_SHOWN_NO_SECOND] = "先ほど見たとおり、{neighbors}へ2本目の橋は架けられません。",
    [SAY_SUPPOSED_NONE] = "仮定により、{neighbors}へは架けません。",
    [SAY_SUPPOSED_NO_DOUBLE] = "仮定により、{neighbors}との間は1本までです。",
    [SAY_SUPPOSED_NO_SECOND] = "仮定により、{neighbors}へ2本目の橋は架けません。",
    [SAY_TAKES_ONE] = "{neighbors}へは1本{neighbors||ずつ}しか架けられません。",
    [SAY_LACKS_ONE] = "{neighbors}には、あと1本{neighbors||ずつ}しか余裕がありません。",
    [SAY_TAKES_SECOND] =
        "{neighbors}へはすでに1本{neighbors||ずつ}あり、足せるのはあと1本{neighbors||ずつ}です。",
    [SAY_TAKES_TWO] = "{neighbors}へは、多くても2本{neighbors||ずつ}です。",
    [SAY_ONLY_ONE_LEFT] =
        "残るのは{neighbor}だけなので、{count|その1本は|2本とも}そこへ架かります。",
    [SAY_ONLY_SECOND_LEFT] = "残るのは{neighbor}だけなので、そこへ2本目の橋が架かります。",
    [SAY_LEAVES_SOME] = "これでは{need}本のうち{covered}本にしかならないので、"
                        "{neighbor}へ少なくとも1本は必要です。",
    [SAY_LEAVES_EXACTLY] =
        "これでは{need}本のうち{covered}本にしかならないので、{neighbor}へ{count}本必要です。",
    [SAY_LEAVES_SECOND] =
        "これでは{need}本のうち{covered}本にしかならないので、{neighbor}へ2本目の橋が必要です。",
    [SAY_GETS_NONE] = "これでは橋を1本も架けられません。",
    [SAY_GETS_TOO_FEW] = "これでは、必要な{clue}本のうち{most}本までしか架けられません。",

    [SAY_WOULD_CROSS] =
        "{pair}の間には橋を架けられません。{other_pair}を結ぶ橋と交差してしまうからです。",
    [SAY_PAIR_OF_ONES] =
        "{pair}をつなぐと、どちらも橋がそろって、ほかの島から孤立してしまいます。ですから、"
        "この2つはつなげません。",
    [SAY_PAIR_OF_TWOS] =
        "{pair}を2本でつなぐと、どちらも橋がそろって、ほかの島から孤立してしまいます。ですから、"
        "この間は1本までです。",
    [SAY_BRIDGE_CLOSES_GROUP] =
        "{pair}をつなぐと、{size}個の島だけで橋がそろって、ほかの島から孤立してしまいます。"
        "ですから、この2つはつなげません。",
    [SAY_DOUBLE_CLOSES_GROUP] =
        "{pair}を2本でつなぐと、{size}個の島だけで橋がそろって、ほかの島から孤立してしまいます。"
        "ですから、この間は1本までです。",
    [SAY_FILLED] = "{island}は橋がそろっています。",
    [SAY_ALSO_FILLED] = "{island}も橋がそろっています。",
    [SAY_ONLY_EXIT] =
        "{island}{size||を含む#個の島}がほかの島とつながる道は、"
        "この島から{neighbor}への道しか残っていません。それ以外の道は、ふさがっているか、"
        "使えないとわかっているか、端の島の橋がもうそろっています。すべての島をつなぐには、"
        "ここに橋が必要です。",
    [SAY_SUPPOSE_NONE] = "{pair}の間に橋がないと仮定してみましょう。",
    [SAY_SUPPOSE_NO_DOUBLE] = "{pair}の間の橋が1本以下だと仮定してみましょう。",
    [SAY_SUPPOSE_NO_SECOND] = "{pair}の間に2本目の橋を架けないと仮定してみましょう。",
    [SAY_SUPPOSE_BRIDGE] = "{pair}の間に橋があると仮定してみましょう。",
    [SAY_SUPPOSE_DOUBLE] = "{pair}の間に橋が2本あると仮定してみましょう。",
    [SAY_HENCE_BRIDGE] = "つまり仮定は誤りで、{pair}の間には橋が必要です。",
    [SAY_HENCE_DOUBLE] = "つまり仮定は誤りで、{pair}の間には橋が2本必要です。",
    [SAY_HENCE_NONE] = "つまり仮定は誤りで、{pair}はつなげません。",
    [SAY_HENCE_NO_DOUBLE] = "つまり仮定は誤りで、{pair}の間は1本までです。",
    [SAY_BRIDGES_CROSS] = "{pair}を結ぶ橋が、{other_pair}を結ぶ橋と交差しています。",
    [SAY_CUT_OFF] =
        "{island}{size||を含む#個の島}には、ほかの島とつながる道が残っていません。どの道も、"
        "ふさがっているか、使えないとわかっているか、端の島の橋がもうそろっています。",

    [SAY_SEARCHED] =
        "ここでは、どの手筋でも次の一手が決まりません。この一手は解を探索して見つけたものなので、"
        "理由は示せません。",
    [SAY_MISTAKE] = "盤面に間違いがあります。",
    [SAY_HIDDEN_MISTAKE] = "盤面に間違いがあります。少し先を読んでみましょう。",
    [SAY_DISTANT_MISTAKE] = "このままでは完成できません。ただし、行き詰まるのはもっと先なので、"
                            "数手では理由を示せません。",
    [SAY_BLAME] = "この行き詰まりの原因は、間違って架けた橋です。",
    [SAY_BUILD] = "{pair}の間に橋を{count}本架けましょう。",
    [SAY_BUILD_SECOND] = "{pair}の間に2本目の橋を架けましょう。",
    [SAY_REMOVE] = "{pair}の間の橋を{count||2本とも}外しましょう。",
    [SAY_REMOVE_SECOND] = "{pair}の間の橋を、2本から1本に減らしましょう。",
    [SAY_SOLVED] = "完成です。どの島も橋がそろい、すべてがひとつにつながりました。お見事！",
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */
