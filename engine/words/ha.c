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
    [SAY_CHOICE_GAP] = ", ko ",
    [SAY_LAST_CHOICE_GAP] = " ko ",
    [SAY_CLAUSE_GAP] = ", ",
    [SAY_LAST_CLAUSE_GAP] = ", kuma ",
    [SAY_COUNT] = "{n|ɗaya|biyu|uku|huɗu|biyar|shida|bakwai|takwas|tara|#}",
    [SAY_NOW] = "yanzu ",
    [SAY_BUT_NOW] = "amma yanzu ",
    [SAY_SO] = "don haka ",
    [SAY_SINCE] = "{limits}, don haka ",
    [SAY_BECAUSE] = ", domin {limits}",
    [SAY_ISLAND] = "tsibiri mai lamba {clue} (layi na {row}, ginshiƙi na {column})",
    [SAY_KNOWN_ISLAND] = "tsibirin nan mai lamba {clue}",
    [SAY_THIS_ISLAND] = "wannan tsibirin",
    [SAY_FIRST_ISLAND] = "tsibiri mai lamba {clue} da muka fara da shi",
    [SAY_PAIR] = "{island} da {neighbor}",
    [SAY_ABOVE] = "mai lamba {clue} na samansa",
    [SAY_BELOW] = "mai lamba {clue} na ƙasansa",
    [SAY_TO_THE_LEFT] = "mai lamba {clue} na hagunsa",
    [SAY_TO_THE_RIGHT] = "mai lamba {clue} na damansa",
    [SAY_WAY] = "{way|sama|ƙasa|hagu|dama}",
    [SAY_BRIDGE_TOWARDS] = "{bridge|gada ɗaya|gada ta biyu|gada biyu} zuwa {ways}",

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

    [SAY_FULL] = "{neighbors} {neighbors|ya|sun} cika",
    [SAY_WOULD_BE_FULL] = "{neighbors} {neighbors|zai|za su} cika",
    [SAY_TAKES_ONE] =
        "{neighbors} {neighbors|zai iya karɓar ɗaya|za su iya karɓar ɗaya-ɗaya} kawai",
    [SAY_LACKS_ONE] = "{neighbors} saura gada {neighbors|ɗaya kawai ya|ɗaya-ɗaya kawai su} cika",
    [SAY_WOULD_LACK_ONE] =
        "{neighbors} {neighbors|zai zama saura gada ɗaya kawai ya|za su zama saura gada ɗaya-ɗaya "
        "kawai su} cika",
    [SAY_TAKES_SECOND] = "gada {ways|ɗaya|ɗaya-ɗaya} kawai za a iya ƙarawa zuwa {ways}",
    [SAY_BLOCKED] = "{ways|wata gada ta toshe hanyar|wasu gadoji sun toshe hanyoyin} zuwa {ways}",
    [SAY_WOULD_BE_BLOCKED] =
        "{neighbors|sabuwar gada za ta|sababbin gadoji za su} toshe hanyar zuwa {neighbors}",
    [SAY_SUPPOSED] = "mun ɗauka cewa babu {bridge|gada|gada ta biyu|gada biyu} zuwa {neighbors}",
    [SAY_AS_SHOWN] =
        "mun ga cewa ba za a iya yin {bridge|gada|gada ta biyu|gada biyu} zuwa {either} ba",
    [SAY_CUTS_OFF_PAIR] =
        "{bridge|gada|gada ta biyu|gada biyu} zuwa {either} {bridge|za ta cika su duka, ta|za ta "
        "cika su duka, ta|za su cika su duka, su} ware su daga sauran",
    [SAY_CUTS_OFF_GROUP] =
        "{bridge|gada|gada ta biyu|gada biyu} zuwa {either} {bridge|za ta|za ta|za su} cika "
        "rukunin tsibiri {size}, {bridge|ta|ta|su} ware shi daga sauran",

    [SAY_NO_NEIGHBOR] =
        "{island} ba shi da wani tsibiri a layinsa ko ginshiƙinsa, don haka ba zai sami ko gada "
        "ɗaya ba.",
    [SAY_TOO_FEW_NEIGHBORS] =
        "{island} yana da {degree|maƙwabci|maƙwabta} {degree} kawai, don haka ba zai sami fiye da "
        "gada {most} ba.",
    [SAY_SOLE_NEIGHBOR] =
        "{island} yana da maƙwabci ɗaya tak, wato {neighbor}, don haka dole {clue|gadarsa "
        "ta|gadojinsa biyu su} je can.",
    [SAY_DOUBLE_TO_EACH] =
        "{island} yana da maƙwabta {degree}{degree| kawai| kawai| kawai|}, don haka yana buƙatar "
        "gada biyu zuwa kowannensu.",
    [SAY_ONE_TO_EACH] =
        "{island} yana da maƙwabta {degree}. Idan ya bar ɗaya, gada {most} kawai zai samu, don "
        "haka yana buƙatar aƙalla gada ɗaya zuwa kowannensu.",
    [SAY_NEEDS] = "{island} yana buƙatar gada {need}.",
    [SAY_NEEDS_MORE] = "{island} yana buƙatar ƙarin gada {need}.",
    [SAY_ONLY_ONE_LEFT] =
        "{neighbor} ne kaɗai zai iya {bridge|karɓarta, don haka dole gada ta|karɓarta, don haka "
        "dole gada ta biyu ta|karɓarsu, don haka dole gada biyu su} je can.",
    [SAY_ONLY_CHOICE] =
        "{since}babu wani zaɓi sai {bridge|gada|gada ta biyu|gada biyu} zuwa {neighbor}.",
    [SAY_NONE_TO_SPARE] =
        "{since}hanyoyin da suka rage daidai buƙatarsa suke: dole wannan tsibirin ya yi {bridges}.",
    [SAY_ONE_TO_SPARE] =
        "{since}dole aƙalla gada {least} {neighbors|ta|su} je wurin {neighbors}.{neighbors|| Wato "
        "aƙalla ɗaya zuwa kowannensu.}",
    [SAY_GETS_NONE] = "{since}wannan tsibirin ba zai sami ko ɗaya ba.",
    [SAY_GETS_TOO_FEW] = "{since}wannan tsibirin zai sami {most} ne kawai daga cikinsu.",

    [SAY_CROSSED] = "ba za a iya haɗa {pair} ba: gadar da ke tsakanin {other_pair} ta toshe hanya.",
    [SAY_ISOLATED_PAIR] =
        "{bridge|gada|gada ta biyu|gada biyu} tsakanin {pair} {bridge|za ta cika su duka, ta|za "
        "ta cika su duka, ta|za su cika su duka, su} ware su daga sauran. Don haka {bridge|ba za "
        "a iya haɗa waɗannan biyun ba|gadar da ke tsakanin waɗannan biyun ba za ta wuce ɗaya ba}.",
    [SAY_CLOSED_GROUP] =
        "{bridge|gada|gada ta biyu|gada biyu} tsakanin {pair} {bridge|za ta|za ta|za su} cika "
        "rukunin tsibiri {size}, {bridge|ta|ta|su} ware shi daga sauran. Don haka {bridge|ba za a "
        "iya haɗa waɗannan biyun ba|gadar da ke tsakanin waɗannan biyun ba za ta wuce ɗaya ba}.",
    [SAY_FILLED] = "{island} ya cika.",
    [SAY_ALSO_FILLED] = "{island} ma ya cika.",
    [SAY_ONLY_EXIT] =
        "{island} yana {size|shi kaɗai|cikin wani ɓangaren allo mai tsibiri #}, kuma hanya ɗaya "
        "tak ta rage zuwa sauran: daga wurinsa zuwa {neighbor}. Dole ne duk tsibirai su haɗu, don "
        "haka dole gada ta bi ta nan.",
    [SAY_BRIDGES_CROSS] = "gadar da ke tsakanin {pair} ta tsallaka wadda ke tsakanin {other_pair}.",
    [SAY_CUT_OFF] =
        "{island} yana cikin wani ɓangaren allo mai tsibiri {size}, kuma babu hanyar da ta rage "
        "zuwa sauran.",

    [SAY_SUPPOSE_NONE] =
        "mu ɗauka cewa {island} ba zai yi {bridge|gada|gada ta biyu|gada biyu} zuwa {neighbor} ba.",
    [SAY_SUPPOSE_BRIDGE] =
        "mu ɗauka cewa {island} zai yi {bridge|gada|gada ta biyu|gada biyu} zuwa {neighbor}.",
    [SAY_HENCE_BRIDGE] =
        "don haka dole {island} ya yi {bridge|gada|gada ta biyu|gada biyu} zuwa {neighbor}.",
    [SAY_HENCE_NONE] =
        "don haka {island} ba zai iya yin {bridge|gada|gada ta biyu|gada biyu} zuwa {neighbor} ba.",
    [SAY_IF_NONE] =
        "idan {island} bai yi {bridge|gada|gada ta biyu|gada biyu} zuwa {neighbor} ba, sai ya yi "
        "{bridges}{because}.",
    [SAY_BOTTLENECK] =
        "idan {island} bai yi gada zuwa {neighbor} ba, ɓangarorin allo biyu ba za su haɗu ba sai "
        "ta kan {pivot}. Hakan na buƙatar {clue|gada|ƙarin gada} biyu, alhali ɗaya kawai zai iya "
        "karɓa.",
    [SAY_WOULD_NEED] = "sannan dole {island} ya yi {bridges}{because}.",
    [SAY_WOULD_FILL] = "sannan {island} zai cika.",
    [SAY_WOULD_ALSO_FILL] = "{island} ma zai cika.",
    [SAY_WOULD_BLOCK] = "sabuwar gada za ta toshe hanyar da ke tsakanin {pair}.",
    [SAY_WOULD_NEED_EXIT] =
        "sannan dole {island} ya yi gada zuwa {neighbor}, domin ita kaɗai ce hanyar da za ta haɗa "
        "{size|shi|tsibiri #} da sauran.",
    [SAY_WOULD_SEAL] = "amma hakan zai cika rukunin tsibiri {size}, ya ware shi daga sauran.",
    [SAY_WOULD_CUT_OFF] =
        "amma ke nan tsibiri {size} za su rasa hanyar zuwa sauran, cikinsu har da {island}.",
    [SAY_WOULD_GET_NONE] = "amma ke nan {island} ba zai sami ko gada ɗaya ba{because}.",
    [SAY_WOULD_GET_TOO_FEW] =
        "amma ke nan {island} zai sami {most} ne kawai daga cikin gadojinsa {clue}{because}.",
    [SAY_WOULD_CROSS] =
        "amma ke nan gadar da ke tsakanin {pair} za ta tsallaka wadda ke tsakanin {other_pair}.",

    [SAY_SEARCHED] =
        "babu dabarar da ke ba da mataki na gaba a nan. An gano wannan motsin ne ta hanyar "
        "binciko mafita, don haka ba shi da hujja.",
    [SAY_MISTAKE] = "akwai kuskure a kan allo.",
    [SAY_HIDDEN_MISTAKE] = "akwai kuskure a kan allo, kuma 'yan matakai za su bayyana shi.",
    [SAY_DISTANT_MISTAKE] =
        "ba za a iya kammala wasan daga nan ba, sai dai dalilin yana can gaba, 'yan matakai kaɗan "
        "ba za su nuna shi ba.",
    [SAY_BLAME] = "tushen wannan matsalar wata gada ce da aka gina bisa kuskure.",
    [SAY_BUILD] = "{bridge|a gina gada ɗaya|a ƙara gada ta biyu|a gina gada biyu} tsakanin {pair}.",
    [SAY_REMOVE] =
        "a cire {bridge|gadar|ɗaya daga cikin gadoji biyun|duka gadoji biyun} da ke tsakanin "
        "{pair}.",
    [SAY_SOLVED] =
        "an warware wasan: kowane tsibiri ya sami gadojinsa, kuma duk sun haɗu. Madalla!",

    [SAY_NO_SOLUTION] = "wasan ba shi da mafita.",
    [SAY_ODD_TOTAL] =
        "jimillar lambobinsa {total} ce. Ana ƙirga kowace gada a tsibiri biyu, don haka dole "
        "jimillar ta rabu gida biyu daidai.",
    [SAY_DISTANT_CONFLICT] =
        "dogon jerin motsin da suka zama dole yana ƙarewa da karya ƙa'ida a wurin {island}.",
    [SAY_NO_SHORT_REASON] =
        "ba a sami gajeriyar hujja ba, amma bincike ya nuna cewa babu yadda za a jera gadojin su "
        "yi daidai.",
    [SAY_NEEDS_TRIPLE] =
        "{island} ba zai cika ba sai da gada uku ko fiye zuwa maƙwabci ɗaya, kuma ba a goyon "
        "bayan irin waɗannan ƙa'idojin.",
};
