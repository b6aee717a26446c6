/* Hausa: model-written, and not checked by a native speaker.
 *
 * An island (tsibiri), a neighbour (maƙwabci) and a group (rukuni) are masculine; a bridge (gada)
 * and a way (hanya) are feminine. A noun before a numeral stays singular.
 */
#include "engine/words/catalogue.h"

const char *const hashi_catalogue_ha[MESSAGE_COUNT] = {
    [SAY_SENTENCE_GAP] = " ",
    [SAY_LIST_GAP] = ", da ",
    [SAY_LAST_LIST_GAP] = " da ",
    [SAY_NOW] = "yanzu ",
    [SAY_BUT_NOW] = "amma yanzu ",
    [SAY_SO] = "don haka ",
    [SAY_ISLAND] = "tsibiri mai lamba {clue} (layi na {row}, ginshiƙi na {column})",
    [SAY_PAIR] = "{island} da {neighbor}",
    [SAY_ABOVE] = "mai lamba {clue} na samansa",
    [SAY_BELOW] = "mai lamba {clue} na ƙasansa",
    [SAY_TO_THE_LEFT] = "mai lamba {clue} na hagunsa",
    [SAY_TO_THE_RIGHT] = "mai lamba {clue} na damansa",

    [SAY_NOT_IN_LINE] =
        "{island} da {other} ba sa kan layi ɗaya ko ginshiƙi ɗaya, don haka gada ba za ta iya "
        "haɗa su ba.",
    [SAY_JUMPS_ISLAND] =
        "gada daga {island} zuwa {other} za ta tsallake {between}. Gada tana tsayawa ne a "
        "tsibirin farko da ta tarar.",
    [SAY_TOO_MANY_BRIDGES] =
        "gada {count} tsakanin {pair} sun yi yawa. Gadojin da ke tsakanin tsibiri biyu ba sa wuce "
        "biyu.",
    [SAY_CROSSING] =
        "gadar da ke tsakanin {pair} ba za ta iya tsallaka wadda ke tsakanin {other_pair} ba.",
    [SAY_ISLAND_OVER] = "{island} yana da gada {count}, wato ya wuce lambarsa da {extra}.",
    [SAY_ISLAND_EMPTY] = "{island} yana buƙatar gada {need}, amma bai sami ko ɗaya ba tukuna.",
    [SAY_ISLAND_UNDER] = "{island} yana da gada {count}, kuma yana buƙatar ƙarin {need}.",
    [SAY_DISCONNECTED] =
        "kowace lamba ta yi daidai, amma tsibiran sun rabu zuwa rukuni {groups}. Dole ne dukkansu "
        "su haɗu a rukuni ɗaya.",
    [SAY_SEALED_GROUP] =
        "{island} yana cikin rukunin tsibiri {size} da duk sun cika, don haka babu gadar da za ta "
        "iya haɗa su da sauran.",

    [SAY_SOLE_NEIGHBOR] = "{island} yana da maƙwabci ɗaya tak, wato {neighbor}, don haka dole "
                          "{clue|gadarsa ta|gadojinsa biyu su} je can.",
    [SAY_DOUBLE_TO_EACH] =
        "{island} yana da maƙwabta {degree|ɗaya|biyu|uku|huɗu}, kuma gadojin da ke tsakanin "
        "tsibiri biyu ba sa wuce biyu. Kafin ya kai {clue}, sai ya yi gada biyu zuwa kowannensu, "
        "har da {neighbor}.",
    [SAY_ONE_TO_EACH] =
        "{island} yana da maƙwabta {degree|ɗaya|biyu|uku|huɗu}. Idan ya bar ɗaya, gada {most} "
        "kawai zai iya samu daga {degree|ɗayan|ɗayan|sauran}. Don haka yana buƙatar aƙalla gada "
        "ɗaya zuwa kowannensu, har da {neighbor}.",
    [SAY_NEEDS] = "{island} yana buƙatar gada {need}, kuma yana da "
                  "{degree|maƙwabci ɗaya tak|maƙwabta biyu|maƙwabta uku|maƙwabta huɗu}.",
    [SAY_ALREADY_DOUBLE] = "ya riga ya yi gada {neighbors|biyu|biyu-biyu} zuwa {neighbors}.",
    [SAY_FULL] = "{neighbors} {neighbors|ya|sun} cika.",
    [SAY_BLOCKED] = "{neighbors|wata gada ta|wasu gadoji sun} toshe hanyar zuwa {neighbors}.",
    [SAY_SHOWN_NONE] = "kamar yadda muka gani, ba zai iya haɗuwa da {neighbors} ba.",
    [SAY_SHOWN_NO_DOUBLE] =
        "kamar yadda muka gani, gada {neighbors|ɗaya|ɗaya-ɗaya} kawai zai iya yi zuwa {neighbors}.",
    [SAY_SHOWN_NO_SECOND] =
        "kamar yadda muka gani, ba zai iya yin gada ta biyu zuwa {neighbors} ba.",
    [SAY_SUPPOSED_NONE] = "mun ɗauka cewa ba shi da gada zuwa {neighbors}.",
    [SAY_SUPPOSED_NO_DOUBLE] = "mun ɗauka cewa gadarsa zuwa {neighbors} ba ta wuce ɗaya ba.",
    [SAY_SUPPOSED_NO_SECOND] = "mun ɗauka cewa ba zai yi gada ta biyu zuwa {neighbors} ba.",
    [SAY_TAKES_ONE] =
        "{neighbors} {neighbors|zai iya karɓar gada ɗaya|za su iya karɓar gada ɗaya-ɗaya} kawai.",
    [SAY_LACKS_ONE] =
        "{neighbors} {neighbors|saura gada ɗaya kawai ya|saura gada ɗaya-ɗaya kawai su} cika.",
    [SAY_TAKES_SECOND] =
        "{neighbors|ɗaya|ɗaya-ɗaya} kawai zai iya ƙarawa a kan {neighbors|gadarsa|gadojinsa} zuwa "
        "{neighbors}.",
    [SAY_TAKES_TWO] = "ba zai iya yin fiye da gada {neighbors|biyu|biyu-biyu} zuwa {neighbors} ba.",
    [SAY_ONLY_ONE_LEFT] =
        "{neighbor} ne kaɗai ya rage, don haka dole {count|gadar ta|gadojin biyu su} je can.",
    [SAY_ONLY_SECOND_LEFT] = "{neighbor} ne kaɗai ya rage, don haka dole gada ta biyu ta je can.",
    [SAY_LEAVES_SOME] =
        "wannan ya ba da {covered} ne kawai cikin {need}, don haka dole aƙalla gada ɗaya ta je "
        "wurin {neighbor}.",
    [SAY_LEAVES_EXACTLY] = "wannan ya ba da {covered} ne kawai cikin {need}, don haka dole "
                           "{count|gada ɗaya ta|gada biyu su} je wurin {neighbor}.",
    [SAY_LEAVES_SECOND] =
        "wannan ya ba da {covered} ne kawai cikin {need}, don haka dole gada ta biyu ta je wurin "
        "{neighbor}.",
    [SAY_GETS_NONE] = "ke nan ba zai iya samun ko gada ɗaya ba.",
    [SAY_GETS_TOO_FEW] = "ke nan {most} kawai zai iya samu daga cikin gadojinsa {clue}.",

    [SAY_WOULD_CROSS] =
        "ba za a iya haɗa {pair} ba: gadar da ke tsakanin {other_pair} ta toshe hanya.",
    [SAY_PAIR_OF_ONES] =
        "gada tsakanin {pair} za ta cika su duka, ta ware su daga sauran tsibirai. Don haka ba za "
        "a iya haɗa su ba.",
    [SAY_PAIR_OF_TWOS] =
        "gada biyu tsakanin {pair} za su cika su duka, su ware su daga sauran tsibirai. Don haka "
        "gadar da ke tsakaninsu ba za ta wuce ɗaya ba.",
    [SAY_BRIDGE_CLOSES_GROUP] =
        "gada tsakanin {pair} za ta cika rukunin tsibiri {size} gaba ɗaya, ta ware shi daga "
        "sauran. Don haka ba za a iya haɗa waɗannan biyun ba.",
    [SAY_DOUBLE_CLOSES_GROUP] =
        "gada biyu tsakanin {pair} za su cika rukunin tsibiri {size} gaba ɗaya, su ware shi daga "
        "sauran. Don haka gadar da ke tsakanin waɗannan biyun ba za ta wuce ɗaya ba.",
    [SAY_FILLED] = "{island} ya cika.",
    [SAY_ALSO_FILLED] = "{island} ma ya cika.",
    [SAY_ONLY_EXIT] =
        "{island} yana {size|shi kaɗai|cikin wani ɓangaren allo mai tsibiri #}, kuma hanya ɗaya "
        "tak ta rage zuwa sauran: daga wurinsa zuwa {neighbor}. Duk wata hanya daban ko dai a "
        "toshe take, ko an kawar da ita, ko tana taɓa tsibirin da ya cika. Dole ne duk tsibirai "
        "su haɗu, don haka dole gada ta bi ta nan.",
    [SAY_SUPPOSE_NONE] = "mu ɗauka cewa babu gada tsakanin {pair}.",
    [SAY_SUPPOSE_NO_DOUBLE] = "mu ɗauka cewa gadar da ke tsakanin {pair} ba ta wuce ɗaya ba.",
    [SAY_SUPPOSE_NO_SECOND] = "mu ɗauka cewa ba za mu gina gada ta biyu tsakanin {pair} ba.",
    [SAY_SUPPOSE_BRIDGE] = "mu ɗauka cewa akwai gada tsakanin {pair}.",
    [SAY_SUPPOSE_DOUBLE] = "mu ɗauka cewa akwai gada biyu tsakanin {pair}.",
    [SAY_HENCE_BRIDGE] = "ashe zatonmu ba daidai ba ne: dole a haɗa {pair}.",
    [SAY_HENCE_DOUBLE] = "ashe zatonmu ba daidai ba ne: dole a sami gada biyu tsakanin {pair}.",
    [SAY_HENCE_NONE] = "ashe zatonmu ba daidai ba ne: ba za a iya haɗa {pair} ba.",
    [SAY_HENCE_NO_DOUBLE] =
        "ashe zatonmu ba daidai ba ne: gadar da ke tsakanin {pair} ba za ta wuce ɗaya ba.",
    [SAY_BRIDGES_CROSS] = "gadar da ke tsakanin {pair} ta tsallaka wadda ke tsakanin {other_pair}.",
    [SAY_CUT_OFF] =
        "{island} yana {size|shi kaɗai|cikin wani ɓangaren allo mai tsibiri #}, kuma babu hanyar "
        "da ta rage zuwa sauran. Kowace hanya ko dai a toshe take, ko an kawar da ita, ko tana "
        "taɓa tsibirin da ya cika.",

    [SAY_SEARCHED] =
        "babu dabarar da ke ba da mataki na gaba a nan. An gano wannan motsin ne ta hanyar "
        "binciko mafita, don haka ba shi da hujja.",
    [SAY_MISTAKE] = "akwai kuskure a kan allo.",
    [SAY_HIDDEN_MISTAKE] = "akwai kuskure a kan allo, kuma 'yan matakai za su bayyana shi.",
    [SAY_DISTANT_MISTAKE] =
        "ba za a iya kammala wasan daga nan ba, sai dai dalilin yana can gaba, 'yan matakai kaɗan "
        "ba za su nuna shi ba.",
    [SAY_BLAME] = "tushen wannan matsalar wata gada ce da aka gina bisa kuskure.",
    [SAY_BUILD] = "a gina gada {count|ɗaya|biyu} tsakanin {pair}.",
    [SAY_BUILD_SECOND] = "a ƙara gada ta biyu tsakanin {pair}.",
    [SAY_REMOVE] = "a cire {count|gadar|duka gadoji biyun} da ke tsakanin {pair}.",
    [SAY_REMOVE_SECOND] = "a cire ɗaya daga cikin gadoji biyun da ke tsakanin {pair}.",
    [SAY_SOLVED] =
        "an warware wasan: kowane tsibiri ya sami gadojinsa, kuma duk sun haɗu. Madalla!",
};
