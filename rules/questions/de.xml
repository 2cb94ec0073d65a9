<?xml version="1.0" encoding="UTF-8"?>
<!-- The words of questions in German. intents.xml combines the groups. -->
<rules version="1" for="questions">
  <cue id="de" language="de">
    <words group="marker">
      der, die, das, ist, wie, warum, wieso, welche, welcher, welches, wird, und, ich, nicht, mein,
      meine, ein, eine, funktion, zeit, wo, wer, von, oft, bedeutet, sind, kann, soll, sollte, es,
      den, dem, im, zu, auf, bei, mit, viel, programm, gibt, was ist, hat, ruft, man, diese, dieser,
      des, oder, aber, nur, noch, aus, fur, hier, wirklich, habe, werden, sich, schneller, zahlen,
      *ung, *ungen, wofur, steht, bringt, meisten, was bedeutet, aufruf, aufrufe
    </words>
    <words group="ask">
      ^warum, ^wieso, ^weshalb, ^welche*, ^wie, ^wer, ^wo, ^woher, ^woran, ^wofur, ^was, ^ist das,
      ^gibt es, ^kann ich, ^kann man, ^erklar*, frage mich, wusste gern*, mochte wissen,
      gerne wissen, gern wissen, will wissen, muss wissen, verstehe nicht, verstehe ... nicht,
      weiß nicht, weiss nicht, kann mir jemand, kann jemand, weiß jemand, meine frage, soll angeben,
      soll herausfinden, soll sagen, herausfinden, konnt ihr, eine idee, unklar, geben sie,
      nennen sie, bestimmen sie, ermitteln sie, berechnen sie, vergleichen sie, begrunden sie,
      ^nenne, ^bestimme, ^ermittle, ^berechne, ^gib, ^von wo, ^von we*, ^womit, ^wohin, ^hat jemand,
      ^habe ich, ^lohnt, ^sind die, wurde gern*, interessier*, dankbar, kapiere, ratsel*
    </words>
    <words group="help">
      eine idee, ideen, tipp*, vorschlag*, hilfe, helfen, mache ich falsch, falsch gemacht,
      lauft schief, ist da los, ist hier los, normal, im voraus, woran liegt, drauf schauen,
      draufschauen, blick, sorgen, meint ihr, fallt euch, stimmt nicht, dankbar, jemand einen rat
    </words>
    <words group="chrome">
      anmelden, registrieren, einloggen, kein konto, ein konto, hilfreich
    </words>
    <words group="sidebar">
      ^ahnliche themen$, ^ahnliche fragen$, ^ahnliche beitrage$, ^haufige fragen$
    </words>
    <words group="article">
      diesem artikel, diesem tutorial, diesem beitrag, schauen wir, sehen wir uns, wie man sieht,
      wie sie sehen, werden wir, zusammenfassend, fazit
    </words>
    <words group="reply">
      ^weil, ^die antwort, ^ganz einfach, ^nun, ^schauen wir, ^das liegt daran, ^der grund
    </words>
    <words group="per-call">
      pro aufruf, je aufruf, jeder aufruf, ein aufruf, einzelne* ... aufruf, im schnitt,
      durchschnitt*
    </words>
    <words group="which">welche*</words>
    <words group="where">wo, woher, wohin, wofur, womit, wobei</words>
    <words group="why">
      warum, wieso, weshalb, weswegen, woran liegt, grund, ursache, wie kann das sein,
      wie kann es sein, wie kommt
    </words>
    <words group="meaning">
      was ist, was sind, bedeut*, was heißt, was heisst, was macht, wofur steh*, wozu dient,
      erklar*, was sagt, heißen, heissen
    </words>
    <words group="mean">
      bedeut*, was heißt, was heisst, was macht, wofur steh*, wozu dient, erklar*, was sagt,
      gemeint, besagt, auf sich, heißen, heissen, zu verstehen, darunter
    </words>
    <words group="read">lese*, liest, interpretier*, versteh*, deute*, auswert*</words>
    <words group="how-many">wie viel*, wieviel*, anzahl, wie hoch, wie groß, wie gross</words>
    <words group="often">
      wie oft, wie haufig, wie viele male, wie viel mal, wievielmal, so oft
    </words>
    <words group="count">
      anzahl der aufrufe, anzahl aufrufe, zahl der aufrufe, aufrufzahl*, aufrufanzahl,
      viele aufrufe, aufrufzahler, spalte calls, calls spalte
    </words>
    <words group="call">aufruf*, aufgerufen, ruft, rufen, gerufen, ausgefuhrt</words>
    <words group="function">
      funktion, funktionen, methode*, routine*, prozedur*, symbol*, implementierung*, algorithm*,
      variante*
    </words>
    <words group="fast">
      schnell*, effizient*, performant*, flott*, besser, beste*, gewinnt, vorn, vorne
    </words>
    <words group="slow">
      langsam*, so lange, zu lange, langsten, langer, bremst, lahm, schlechter
    </words>
    <words group="time-cost">
      teuer*, teure*, kostet, kosten, aufwendig*, aufwandig*, zeitintensiv*, rechenintensiv*
    </words>
    <words group="hot">hotspot*, dominier*, zeitfresser, ubeltater, lowenanteil, zu buche</words>
    <words group="bottleneck">
      engpass*, flaschenhals*, nadelohr, bottleneck*, performanceproblem*, hangt es, hakt, klemmt
    </words>
    <words group="improve">
      optimieren, optimiere, optimiert werden, beschleunig*, verbessern, verbessere, reduzier*,
      verringer*, senken, verkurzen, schneller mach*, mach* ... schneller, bekomm* ... schneller,
      krieg* ... schneller, schneller wird, schneller lauft, umschreiben, lohnt, ansetzen,
      setze ... an, konzentrieren, soll* ... andern, rausholen, herausholen, angehen, anpacken,
      drehen, drucken, einsparen, sparen, flotter mach*, tunen, bringt am meisten, meisten bringen,
      meisten heraus, meisten raus
    </words>
    <words group="next">
      was tun, was soll ich tun, was kann ich tun, anfangen, fange ich, nachste* ... schritt,
      als nachstes, zuerst, als erstes, priorit*, empfehl*, wurdet ihr, wurdest du, wurden sie,
      probieren, versuchen, wo suchen
    </words>
    <words group="most">
      meiste*, großte*, grosste*, hochste*, langsten, hauptsachlich, großteil, langsamste*,
      teuerste*, ganze zeit, starksten
    </words>
    <words group="time">
      zeit, zeiten, *laufzeit*, rechenzeit, gesamtzeit, ausfuhrungszeit, zeitangabe*, zeitwert*,
      cpu, sekunden, instruktionen, befehle, *zeit
    </words>
    <words group="second">sekunde*, minute*, s, ms</words>
    <words group="consume">
      verbrauch*, brauch*, benotig*, verbring*, frisst, beleg*, nutzt, verwend*, beanspruch*,
      allozier*, alloki*, reservier*, drauf, steckt, geht ... verloren, bleibt, schluckt,
      verschling*, verbrat*
    </words>
    <words group="total">gesamt*, insgesamt, ganze*, komplett*, total*</words>
    <words group="ran">lauf*, lief, programm, ausfuhr*, gedauert, dauert*, gelaufen</words>
    <words group="clock">
      tatsachlich*, echte* ... *zeit, reale* ... *zeit, wirkliche*, in wirklichkeit, wanduhr*,
      stoppuhr, gemessene*, verstrichen*, echtzeit, befehl time, time befehl, wall clock
    </words>
    <words group="differ">
      unterschied*, unterscheid*, abweich*, weicht, weichen, passt, passen, stimmt ... uberein,
      stimmen ... uberein, differenz, diskrepanz
    </words>
    <words group="rest">
      der rest, restliche*, ubrige*, fehlende* ... zeit, fehlenden sekunden, anderen ... sekunden,
      ubrigen ... sekunden
    </words>
    <words group="less">
      weniger, kleiner, kurzer, so wenig*, so niedrig, geringer, zu wenig*, niedriger
    </words>
    <words group="only">nur, bloß, lediglich, gerade mal</words>
    <words group="but">aber, obwohl, wahrend, doch, wenn, jedoch</words>
    <words group="wait">sleep, warte*, e a, blockier*</words>
    <words group="percent">prozent*, anteil*, %</words>
    <words group="hundred">100, hundert</words>
    <words group="sum">summe*, summier*, addier*, zusammen*, ergeben, aufsummier*</words>
    <words group="exceed">mehr als, uber, ubersteig*, uberschreit*, großer als, nicht 100</words>
    <words group="zero">null, nullen, 0, nan, inf, no time, accumulated, keine zeit*</words>
    <words group="empty">leer*, nichts, keine daten, keine ausgabe, keine eintrage</words>
    <words group="all">alle*, uberall, jede*, immer</words>
    <words group="no">nicht, kein*, ohne</words>
    <words group="missing">
      fehlt, fehlen, taucht ... nicht, tauchen ... nicht, erschein* ... nicht, nicht angezeigt,
      nicht aufgefuhrt, nicht aufgelistet, nicht im, nicht in der, sehe ... nicht, finde ... nicht,
      verschw*, nirgend*, geblieben, wo ist @$, wegoptimiert, entfernt, keine spur, gelistet,
      nur ... angezeigt, nur ... aufgelistet
    </words>
    <words group="inline">inline*, geinline*, inlining</words>
    <words group="trust">
      vertrau*, trauen, zuverlassig*, verlasslich*, verlassen, genau sind, wie genau, genauigkeit,
      ungenau*, aussagekraft*, belastbar*, glaub*, messfehler, reprasentativ*, prazis*,
      ernst nehmen, schlusse, taugt, taugen, etwas wert, aussagen$, auf ... zahlen geben,
      darauf geben, halten von
    </words>
    <words group="right">korrekt*, richtig*, stimmen, stimmt, brauchbar*</words>
    <words group="noise">rauschen, messrauschen, signifikan*, zufall*, schwank*</words>
    <words group="enough">genug, genugen*, ausreich*, reichen, reicht, zu kurz</words>
    <words group="sample">sample*, stichprobe*, abtast*, messpunkt*</words>
    <words group="result">
      ergebnis*, ausgabe, bericht, profil, zahlen, tabelle, *graph*, daten, messung*, werte
    </words>
    <words group="profiler">gprof, perf, massif, valgrind, callgrind, profiler</words>
    <words group="compare">
      vergleich*, beiden laufe*, zwei laufe*, beiden profile*, beiden versionen, welche version,
      welcher lauf, zweite* ... lauf, zweite lauf, zweiten lauf, neue version, vorher, als zuvor
    </words>
    <words group="change">
      geandert, verandert, anderung*, verbessert, verbesserung, verschlechter*, regression,
      gebracht, geholfen, geworden, jetzt schneller, viel schneller, die optimierung,
      meine optimierung, nachher, gewinn, gelohnt, bewirkt, etwas bringt, effekt, ausgezahlt,
      einen unterschied
    </words>
    <words group="or">oder, als, vs</words>
    <words group="memory">*speicher*, heap*, byte*, ram, kb, mb, gb</words>
    <words group="peak">*spitze*, peak*, maxim*, hochst*</words>
    <words group="big">groß*, hoch, so viel</words>
    <words group="fit">passt, reicht</words>
    <words group="leak">
      *leck*, *leak*, speicherloch, verlier* ... speicher, speicher ... verloren
    </words>
    <words group="grow">
      wachs*, steig*, zunahme, nimmt ... zu, immer mehr, immer großer, ansteig*, anstieg, sinkt nie,
      sinkt nicht, geht ... nicht runter, klettert, lauft voll, stabilisier*, pendelt
    </words>
    <words group="release">freigegeben, freigeb*, freigabe</words>
    <words group="column">spalte*, feld*, uberschrift*, klammer*, begriff*</words>
    <words group="strange">
      nie geschrieben, nicht geschrieben, nicht definiert, nicht von mir, kenne ... nicht, seltsam*,
      komisch*, merkwurdig*, unbekannt*, woher kommt @, nicht in meinem code, nie gesehen,
      nie definiert, woher stammt, hat ... zu suchen, gibt es in meinem
    </words>
    <words group="means">
      wie kann ich, wie kann man, wie lasst sich, wie bekomme, wie kriege, was kann ich,
      was kann man, moglichkeit*, einen weg, soll ich, sollte ich, tipp*, empfehl*, *potenzial,
      *potential
    </words>
    <words group="fix">beheb*, losen, vermeid*, ersetz*, loswerden, abstellen, dagegen</words>
    <words group="tuning">optimier*, performance, leistung, geschwindigkeit, tempo</words>
    <words group="unstable">jedem lauf, jedem durchlauf, jedes mal, lauf zu lauf</words>
  </cue>

  <!-- In a cue of their own, which a stored copy of the one above does not replace. -->
  <cue id="de-other-subjects" language="de">
    <words group="build-time">
      kompilierzeit, kompiliert ... langsam, kompilieren dauert, ubersetzungszeit
    </words>
    <words group="platform">
      in rust, in go, in java, in python, in fortran, anderen sprache, gpu, cuda, grafikkarte
    </words>
    <words group="device">festplatte*, ssd, das netzwerk, e a</words>
    <words group="hardware">
      hardware, schnellere cpu, schnellerer prozessor, schnellerer rechner, cpu zu langsam,
      prozessor zu langsam, rechner zu langsam
    </words>
    <words group="burden">overhead, verlangsam*, mehraufwand</words>
    <words group="loop">schleife*</words>
    <words group="repeated">erschein* ... zweimal, steht ... zweimal, zweimal auf$</words>
    <words group="remedy">
      wurde ... helfen, hilft es, bringt es, wurde ... bringen, o2, o3, ofast, flto, lto, pgo, simd,
      avx*
    </words>
  </cue>
</rules>
