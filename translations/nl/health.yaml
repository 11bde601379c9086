# Translated from the English by a model. No native speaker has checked it.
health:
  well: Er mislukt niets, elk apparaat is te bevestigen, geen sensor is stilgevallen en geen beveiligd apparaat is met spraak te bedienen.
  voice:
    title: Niet beschermd tegen spraak
    remedy: Maak deze niet langer beschikbaar voor Assist, in Home Assistant onder Instellingen > Spraakassistenten > Beschikbaar maken.
    local: "Iedereen binnen gehoorsafstand kan het bedienen: het is beschikbaar gemaakt voor Assist, en opdrachten worden lokaal afgehandeld door {assistants}."
    exposed: Het is beschikbaar gemaakt voor Assist, dus een assistent kan het zonder de hub bedienen.
  incidents:
    title: Gaat nu mis
    remedy: Controleer de stroom en de verbinding. Elk probleem eindigt als het apparaat staat zoals gevraagd, of als iemand het heeft opgelost.
    offline: "Offline toen het nodig was, sinds {since}."
    failing: "Doet niet wat er gevraagd wordt, sinds {since}."
  weeks:
    title: Wat de hub heeft gedaan
    from: "Week van {date}"
    earlier: Eerdere weken
    commands: "{commands, plural, one {# opdracht} other {# opdrachten}}, {misses, plural, =0 {geen missers} one {# misser} other {# missers}}."
    put_right: "De hub heeft er {count, plural, other {#}} rechtgezet: {how}."
    by:
      repeat: "{count, plural, other {#}} door opnieuw te versturen"
      goal: "{count, plural, other {#}} door een doel"
      auto_retry: "{count, plural, other {#}} door automatisch herhalen"
    unpowered: "{count, plural, one {# misser was} other {# missers waren}} bij een apparaat waar de stroom af was."
  notice:
    title: Je week met Attest Hub
    more: "In het gezondheidsrapport {more, plural, one {staat} other {staan}} er nog {more}."
  misses: "{of, plural, one {De enige opdracht van de afgelopen week is gemist.} other {{misses} van de # opdrachten van de afgelopen week gemist.}}"
  put_right: "{count, plural, one {# is} other {# zijn}} rechtgezet."
  trend:
    worse: Dat is slechter dan eerst.
    better: Dat is beter dan eerst.
    steady: Dat is ongeveer als eerst.
  advice:
    together: Het gaat meestal samen met andere mis, dus kijk wat ze gemeen hebben.
    battery: Vervang de batterij of laad die op.
    signal: Zet een router of repeater dichterbij.
    offline: Het is steeds offline, dus controleer de stroom en de verbinding.
    dead: Het heeft er geen enkele uitgevoerd, dus herstart het of koppel het opnieuw.
    auto_retry: Zet er automatisch herhalen voor aan, en zet een router of repeater dichterbij.
    range: Zet een router of repeater dichterbij, en vervang het apparaat als dat niet helpt.
    missing: De automatisering roept een entiteit aan die niet bestaat, dus bewerk die en kies de juiste.
    stopped: De automatisering stopte door een fout, dus open de trace in Home Assistant en verbeter die stap.
    device: "De meeste waren bij {name}, dus kijk naar dat apparaat."
    spread: Ze waren bij veel apparaten, dus zet automatisch herhalen aan of laat er minder tegelijk bedienen.
    none: Dat kan toeval zijn, dus je hoeft nog niets te doen.
  sensors:
    title: Batterijen en signaal
    remedy: Dit komt van de eigen sensoren van elk apparaat.
    low: De batterij is bijna leeg.
    battery: "De batterij staat op {value} {unit}."
    signal: "Het signaal is zwak ({value} {unit})."
    troubled: Misschien heeft het daardoor opdrachten gemist of is het stilgevallen.
  together:
    title: Deze gaan samen mis
    remedy: Kijk wat ze gemeen hebben voordat je er een vervangt.
    times: "Deze {count} hebben in vier weken {times} keer tegelijk een opdracht gemist."
    area: "Ze staan in de ruimte {area}."
    gateway: Ze zitten achter dezelfde gateway.
    time: "Het gebeurt tussen {from} en {to}."
    advice:
      time: Zoek uit wat er dan draait, zoals een herstart van de router of een back-up, en verplaats dat of de opdrachten.
      area: Controleer daar de stroom, en de dichtstbijzijnde router of repeater.
      gateway: Controleer de stroom, de verbinding en het radiokanaal van die gateway.
      other: Controleer het netwerk en de stroom die ze delen.
  conflicts:
    title: Automatiseringen die elkaar tegenwerken
    remedy: De laatste opdracht wint, welke er ook bedoeld was.
    undone: "“{other}” draaide de opdracht aan {devices} binnen enkele seconden terug, {times} van de laatste {of} keer. Geef een van de twee een voorwaarde, of voeg ze samen."
  unreliable:
    title: Minst betrouwbaar
    remedy: Deze misten de afgelopen week de meeste opdrachten.
  automations:
    title: Automatiseringen met de meeste missers
    remedy: Elk apparaat dat een automatisering bedient, telt als één opdracht.
  unpowered:
    title: Waarschijnlijk is de stroom eraf
    remedy: Deze hoef je niet te vervangen. Laat hun wandschakelaars aan, of geef aan dat de stroom er vaak af is. Heeft er een altijd stroom, controleer dan het signaal.
    offline: "{of, plural, one {Het was offline bij de enige opdracht van de afgelopen week.} other {Het was offline bij {offline} van de # opdrachten van de afgelopen week.}}"
  echoing:
    title: Deze zijn niet te bevestigen
    remedy: Ze tonen een opdracht als uitgevoerd, wat er ook gebeurde. Zorg dat ze zelf kunnen melden, of laat een sensor ze controleren.
  silent:
    title: Stille sensoren
    remedy: Controleer de batterijen en het bereik. Demp een sensor die stil hoort te zijn.
    certain: "Hij meldde zich eerst regelmatig, en heeft sinds {since} niets gezegd."
    unsure: "Ongewijzigd sinds {since}. Of hij is stilgevallen of alleen niets nieuws heeft, is niet te zeggen."
  problem:
    damaged:
      text: "{subject} is beschadigd ({detail})."
      remedy: Herstart de hub. Die zet het bestand apart, bewaart wat leesbaar is en gaat verder.
    set_aside:
      text: "{subject} was beschadigd en is apart gezet als {detail}."
    missing:
      text: "{subject} ontbreekt of is leeg, of dat was zo bij de laatste start."
    rejected:
      text: "{subject} kwam niet overeen met het register en is apart gezet als {detail}."
      remedy: Het register is leidend. Controleer de personen, tokens en goedkeuringen onder Instellingen in het paneel, en wijzig ze daar.
    loss:
      ledger_db: De hub heeft alles bewaard wat leesbaar was, en “attest-hub ledger verify” noemt elke verloren regel. Alleen een back-up brengt die terug. Deze melding verdwijnt na een week, samen met dat bestand.
      ledger_db_wal: De nieuwste geschiedenis kan daarmee verloren zijn. Controleer de personen, tokens en goedkeuringen onder Instellingen in het paneel.
      beliefs_db: De hub is misschien vergeten wat hem is verteld. Stop hem en zet beliefs.db terug uit een back-up, of vertel het opnieuw.
      tool_credentials_json: Sta de tools die inloggegevens hadden opnieuw toe.
      hub_mark: De hub maakt het opnieuw aan. Meldt hij een teruggezette back-up, bevestig dat dan in het paneel, onder Instellingen > Register.
      segments: Stop de hub en zet die map terug uit een back-up.
      other: De hub maakt het opnieuw aan, en er gaat niets verloren.
    unwritable:
      text: "Er kan niet naar {subject} worden geschreven ({detail})."
      remedy: Controleer de vrije ruimte en de rechten van de gegevensmap. De hub probeert het vanzelf opnieuw.
    ledger_damaged:
      text: "{subject} is beschadigd ({detail}). Het verzegelen, de maximale grootte en een deel van de geschiedenis werken misschien niet."
      remedy: Herstart de hub, die dan alles bewaart wat leesbaar is. Blijft de schade, zet dan de gegevensmap terug uit een back-up.
    ledger_altered:
      text: "De keten in {subject} is verbroken ({detail})."
      remedy: Zet de gegevensmap terug uit een back-up. Vertrouw tot dan de geschiedenis vanaf die regel niet.
    segment_damaged:
      text: "{subject} is beschadigd ({detail}), dus een deel van de oude geschiedenis is onleesbaar."
      remedy: Zet dat bestand terug uit een back-up en herstart de hub.
    segment_missing:
      text: "{subject} ontbreekt, en daarmee de regels {detail}."
      remedy: Zet de ontbrekende bestanden onder segments/ terug uit een back-up en herstart de hub.
    sealing:
      text: "Oude geschiedenis kan niet worden verzegeld, dus {subject} blijft groeien ({detail})."
      remedy: Maak ruimte vrij in de gegevensmap, of repareer het genoemde bestand. De hub probeert het vanzelf opnieuw.
    size_cap:
      text: "De geschiedenis kan niet onder history.max_mb worden gehouden ({detail})."
      remedy: Maak ruimte vrij in de gegevensmap, of repareer het genoemde bestand. De hub probeert het vanzelf opnieuw.
    redaction:
      text: "Woorden waarvan de bewaartijd om is, kunnen niet worden gewist ({detail})."
      remedy: Maak ruimte vrij in de gegevensmap, of repareer het genoemde bestand. De hub probeert het vanzelf opnieuw.
    port:
      text: "De Wyoming-poort kan niet worden geopend, dus Assist bereikt de hub niet ({detail})."
      remedy: "Stop wat die poort gebruikt, of wijzig {subject}.host of {subject}.port. De hub probeert het vanzelf opnieuw."
    http_port:
      text: "De HTTP-poort kan niet worden geopend, dus programma’s bereiken de hub niet ({detail})."
      remedy: "Stop wat die poort gebruikt, of wijzig {subject}.host of {subject}.port. De hub probeert het vanzelf opnieuw."
    discovery:
      text: "De detectie werkt niet ({detail})."
      remedy: Controleer discovery.interfaces en het netwerk van deze machine.
