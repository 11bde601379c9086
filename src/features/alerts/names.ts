/**
 * The words by which a device's name says what it is, in lower case and without accents. They are tried whatever the hub's
 * language is, so none may be a harmless word in another: the French "four" is left out.
 */

/** One pattern for each of English, German, French, Spanish and Portuguese, Italian, Dutch, Polish, Swedish and Chinese. */
const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join("|"));

export const NAMES = {
  water: anyOf(
    /\b(water (main|supply|valve|shut ?off)s?|main (water|valve)|stop ?cock|shut ?off|sprinklers?|irrigation)\b/,
    /hauptwasser|haupt(hahn|ventil)|wasser(hahn|ventil|zufuhr|leitung)|absperr|bewae?sser|sprenger/,
    /\b(arrosage|(arrivee|vanne) d eau)\b/,
    /\b(riego|irrigacao|aspersor(es)?|llave de paso|(valvula|registro) d[ea] agua)\b/,
    /\b(irrigazione|valvola (dell )?acqua)\b/,
    /hoofdkraan|waterklep|beregening|sproeier/,
    /\b(zawor wody|nawadnianie|zraszacz)/,
    /huvudkran|vattenventil|bevattning/,
    /水阀|总阀|灌溉/,
  ),
  freezer: anyOf(
    /\b(freezers?|fridges?|refrigerators?)\b/,
    /gefrier|tiefkue?hl|kue?hl(schrank|truhe)/,
    /\b(congelateur|refrigerateur|frigo)\b/,
    /\b(congelador|frigorifico|nevera|refrigerador|geladeira)\b/,
    /\b(congelatore|frigorifero)\b/,
    /vriezer|vries(kist|kast)|diepvries|koelkast/,
    /\b(zamrazar|lodowk)/,
    /\bfrys(en|box|boxen|skap)?\b|kylskap|\bkyl(en)?\b/,
    /冰箱|冰柜|冷柜/,
  ),
  pump: anyOf(
    /\b(heat)?pumps?\b|\bsump\b/,
    /pumpe|hauswasserwerk|hebeanlage/,
    /\bpompe\b/,
    /\bbomba\b/,
    /\bpompa\b/,
    /pomp\b/,
    /\bpomp(a|ka)\b/,
    /pump\b/,
    /泵/,
  ),
  heater: anyOf(
    /\b(heaters?|heating|boiler|radiators?|furnace|sauna|stove|oven|iron|immersion|electric blanket)\b/,
    /heiz|ofen\b|\bherd\b|therme\b|durchlauferhitzer|warmwasser|bue?geleisen|frostwae?chter/,
    /\b(chauffage|chauffe eau|radiateur|chaudiere|fer a repasser)\b/,
    /\b(calefac(cion|tor)|calentador|radiador|caldei?ra|estufa|horno|aquec(edor|imento)|forno)\b/,
    /\b(riscaldamento|scaldabagno|termosifone|caldaia|stufa|ferro da stiro)\b/,
    /verwarming|kachel\b|\bketel\b|strijkijzer/,
    /\b(grzejnik|grzałk|ogrzewanie|bojler|kocioł|piekarnik|zelazko)|\bpiec\b/,
    /varmare|varmvatten|golvvarme|\bugn\b|\bbastu|strykjarn/,
    /取暖|暖气|地暖|热水器|加热|锅炉|烤箱/,
  ),
  siren: /\bsiren[aes]?\b|\bsyrena\b|警笛|警报器/,
};

export const LIGHTING = anyOf(
  /\b(lights?|lamps?|leds?)\b/,
  /licht|lampe|leuchte/,
  /\b(lumieres?|eclairage)\b/,
  /\b(luz|luzes|luces|lampara|lampada)\b/,
  /\bluc[ei]\b/,
  /lamp\b/,
  /\b(swiatło|oswietlenie)/,
  /lampa\b|belysning/,
  /灯/,
);
