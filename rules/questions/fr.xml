<?xml version="1.0" encoding="UTF-8"?>
<!-- The words of questions in French. intents.xml combines the groups. -->
<rules version="1" for="questions">
  <cue id="fr" language="fr">
    <words group="marker">
      le, les, est, quel, quelle, quels, quelles, pourquoi, combien, fonction, fonctions, temps, et,
      mon, une, du, des, dans, qui, je, ce, cette, ces, il, pas, plus, appelle, fois, la, que, qu,
      comment, signifie, sont, elle, t il, programme, memoire, puis, dois, au, un, pour, lequel,
      laquelle, avec, sur, mes, ma, sa, ca, vous, mais pas, tres, appels, appelee, etre, fait, sans,
      aux, par, mieux, de la, j ai, c est, n est, ou est, quoi
    </words>
    <words group="ask">
      ^pourquoi, ^quel*, ^combien, ^comment, ^qui appelle, ^ou est, ^ou se, ^qu est ce, ^est ce,
      ^que signifi*, ^que veut, ^que faire, ^que dois, ^expliqu*, je me demande, aimerais savoir,
      voudrais savoir, veux savoir, cherche a, comprends pas, ne sais pas, quelqu un, ma question,
      on me demande, je dois dire, je dois trouver, pouvez vous, pourriez vous, une idee, ^par ou,
      ^par quoi, ^par quel*, ^d ou, ^a quoi, ^laquelle, ^lequel, ^y a t il, ^peut on, ^faut il,
      ^c est quoi, ^ou part, ^ou passe, arrive pas a, aimerais comprendre, preneur, m expliquer,
      m echappe, ^indiquez, ^indiquer, ^identifiez, ^identifier, ^determinez, ^determiner,
      ^calculez, ^calculer, ^donnez, ^donner, ^citez, ^citer, ^comparez, ^comparer, ^justifiez
    </words>
    <words group="help">
      une idee, des idees, un conseil, des conseils, une piste, des pistes, suggestion*, aide*,
      fais de travers, fais mal, ne va pas, se passe, normal, d avance, coup d oeil, coup d œil,
      inquiet*, en pensez, qui cloche, preneur, un avis, eclairer
    </words>
    <words group="chrome">connectez vous, inscrivez vous, se connecter, un compte, ete utile</words>
    <words group="sidebar">
      ^articles similaires$, ^discussions similaires$, ^questions connexes$, ^questions frequentes$
    </words>
    <words group="article">
      cet article, ce tutoriel, ce billet, voyons, nous allons, comme vous pouvez,
      comme on peut le voir, nous verrons, en resume
    </words>
    <words group="reply">
      ^parce qu*, ^la reponse, ^eh bien, ^c est simple, ^voyons, ^tout simplement, ^c est parce
    </words>
    <words group="per-call">par appel, chaque appel, un appel, un seul appel, en moyenne</words>
    <words group="which">
      quel, quelle, quels, quelles, lequel, laquelle, lesquel*, qu est ce qui
    </words>
    <words group="where">
      ^ou, ou est, ou sont, ou se, ou passe*, ou va, d ou, par ou, ou le, ou mon, ou part*,
      ou file*, ou dois, ou faut, ou agir, savoir ou, dire ou
    </words>
    <words group="why">
      pourquoi, raison, cause, comment se fait, comment est ce possible, d ou vient, a quoi est du*
    </words>
    <words group="meaning">
      qu est ce que, qu est ce qu, c est quoi, que sont, signifi*, veut dire, veulent dire,
      que fait, a quoi sert, a quoi correspond*, expliqu*, represente*
    </words>
    <words group="mean">
      signifie*, signification, veut dire, veulent dire, que fait, a quoi sert, a quoi correspond*,
      expliqu*, represente*, indique*, designe*
    </words>
    <words group="read">lire, lit, interpret*, comprendre</words>
    <words group="how-many">combien, nombre de, quantite</words>
    <words group="often">
      combien de fois, nombre de fois, quelle frequence, autant de fois, si souvent
    </words>
    <words group="count">
      nombre d appels, combien d appels, compte d appels, compteur*, colonne calls,
      colonne des appels
    </words>
    <words group="call">appel*, invoqu*, executee</words>
    <words group="function">
      fonction, fonctions, methode*, routine*, procedure*, symbole*, implementation*, algorithme*
    </words>
    <words group="fast">
      rapide*, vite, efficace*, performant*, meilleur*, mieux, l emporte, gagnant*
    </words>
    <words group="slow">
      lent, lente*, lents, ralenti*, si long, trop long, plus long*, lourd*, rame, pire
    </words>
    <words group="time-cost">couteu*, cout, coute*, gourmand*, chronophage*</words>
    <words group="hot">point chaud, points chauds, hotspot*, domine*, coupable</words>
    <words group="bottleneck">goulot*, goulet*, probleme de perf*, coince, ca bloque</words>
    <words group="improve">
      optimiser, optimise en, accelerer, ameliorer, reduire, diminuer, rendre ... rapide*,
      aller plus vite, aille plus vite, gagner, reecrire, la peine, le coup, concentrer,
      dois je changer, dois je modifier, attaquer, agir, intervenir, booster, faire baisser,
      retoucher, rapporte* ... le plus
    </words>
    <words group="next">
      que faire, que dois je faire, que puis je faire, par ou commencer, par quoi commencer,
      prochaine etape, en premier$, priorit*, conseill*, recommand*, d abord, feriez, changeriez,
      essaieriez, ferais tu, que tenter, que changer, quoi changer, ou regarder, ou chercher
    </words>
    <words group="most">
      le plus, la plus, les plus, majeure partie, plupart, maxim*, essentiel, tout le
    </words>
    <words group="time">temps, cpu, secondes, instructions</words>
    <words group="second">seconde*, minute*, s, ms</words>
    <words group="consume">
      consomm*, prend*, passe*, occup*, utilis*, mange*, allou*, depens*, besoin
    </words>
    <words group="total">total*, en tout, entier, global*, complet</words>
    <words group="ran">execut*, programme, dur*, tourn*, pris</words>
    <words group="clock">
      temps reel, duree reelle, reellement, en realite, ecoule, commande time, chrono, chronometr*,
      horloge, execution reel*
    </words>
    <words group="differ">
      differ*, correspond pas, correspond il pas, correspondent pas, ne correspond*, coincid*,
      ecart*, colle*, concord*, incoheren*
    </words>
    <words group="rest">
      le reste, restant*, temps manquant, secondes manquantes, les ... autres secondes,
      les autres secondes
    </words>
    <words group="less">
      moins, inferieur*, si peu, si faible, plus court, plus petit, trop peu
    </words>
    <words group="only">seulement, ne ... que, n ... que, a peine</words>
    <words group="but">mais, alors qu*, pourtant, tandis, bien que</words>
    <words group="wait">sleep, attente*, e s, bloqu*</words>
    <words group="percent">pourcent*, pour cent, %</words>
    <words group="hundred">100, cent</words>
    <words group="sum">somme*, addition*, cumul* ... des, total des, totalis*</words>
    <words group="exceed">plus de, depass*, superieur*, exced*, au dela, au dessus, pas 100</words>
    <words group="zero">
      zero*, 0, nul, nuls, nulle*, nan, inf, no time, accumulated, aucun temps
    </words>
    <words group="empty">vide*, rien, aucune donnee, aucun resultat</words>
    <words group="all">tout*, tous, chaque, toujours, aucun*</words>
    <words group="no">pas, sans, aucun*</words>
    <words group="missing">
      apparai* ... pas, figure* ... pas, pas dans, vois pas, trouve pas, affich* ... pas,
      pas affiche*, pas liste*, manqu*, dispar*, absent*, ou est passe* ... @, ou est @$, supprimee,
      aucune trace, nulle part, la vois pas, seules ... apparai*
    </words>
    <words group="inline">inline*, inlining</words>
    <words group="trust">
      fiab*, confiance, fier, precis, precise*, precision, exact*, croire, credible*, valable*,
      valide*, marge d erreur, representati*, au serieux, conclu*, fie, pertinent*, valent,
      vaut quelque
    </words>
    <words group="right">correct*, juste*, exploitable*</words>
    <words group="noise">bruit, significati*, hasard, varie*</words>
    <words group="enough">assez, suffi*, trop court*</words>
    <words group="sample">echantillon*</words>
    <words group="result">
      resultat*, sortie, rapport, profil, chiffres, tableau, graphe, donnees, mesure*
    </words>
    <words group="profiler">gprof, perf, massif, valgrind, callgrind, profileur, profiler</words>
    <words group="compare">
      compar*, deux executions, deux profils, deux versions, quelle version, quelle execution,
      seconde execution, deuxieme, nouvelle version, avant et apres, avant apres, qu avant
    </words>
    <words group="change">
      change*, modification*, ameliore, amelioration, empire, regression, a marche, fonctionne,
      servi, gain, gagne, l optimisation, mon optimisation, apres, devenu*, valait, valu, un effet,
      porte ses fruits, efficace$, aide$
    </words>
    <words group="or">ou, vs, par rapport</words>
    <words group="memory">memoire, tas, heap, octet*, ram, ko, mo, go</words>
    <words group="peak">pic, pics, maxim*, crete, pointe</words>
    <words group="big">gros*, taille, autant</words>
    <words group="fit">tient, tenir, tiendra, rentre*</words>
    <words group="leak">fuite*, fuit, leak*, perd* ... memoire</words>
    <words group="grow">
      augment*, croit, croiss*, croitre, grimp*, monte*, grossi*, gonfl*, redescend*, ne baisse,
      ne diminue, stabilis*
    </words>
    <words group="release">liber*, desallou*</words>
    <words group="column">colonne*, champ*, en tete, crochet*, terme</words>
    <words group="strange">
      jamais ecrit*, pas ecrit*, pas defini*, pas a moi, connais pas, reconnais pas, etrange*,
      bizarre*, inconnu*, d ou sort, d ou vient @, pas dans mon code, jamais vu*, jamais declare*,
      existe pas dans mon, que vient faire, que fait ... la$
    </words>
    <words group="means">
      comment, moyen de, moyen d, facon de, maniere de, puis je, pourrais je, peut on, dois je,
      devrais je, faut il, conseil*, recommand*, piste*
    </words>
    <words group="fix">
      corrig*, resoudre, regler, evit*, elimin*, remplac*, remedier, baisser
    </words>
    <words group="tuning">optimis*, performance*, perf, perfs, vitesse, efficacite</words>
    <words group="unstable">
      chaque execution, chaque lancement, a chaque fois, une execution a l autre
    </words>
  </cue>

  <!-- In a cue of their own, which a stored copy of the one above does not replace. -->
  <cue id="fr-other-subjects" language="fr">
    <words group="build-time">temps de compilation, compile ... lent*, compilation ... lente</words>
    <words group="platform">
      en rust, en go, en java, en python, en fortran, autre langage, gpu, cuda
    </words>
    <words group="device">disque, disques, ssd, le reseau, e s</words>
    <words group="hardware">
      materiel, processeur plus rapide, machine plus rapide, processeur ... trop lent,
      machine ... trop lente
    </words>
    <words group="burden">surcout, surcharge, overhead, ralenti*</words>
    <words group="loop">boucle*</words>
    <words group="repeated">appara* ... fois, en double</words>
    <words group="remedy">
      aiderait, aidera, servirait, o2, o3, ofast, flto, lto, pgo, simd, avx*
    </words>
  </cue>
</rules>
