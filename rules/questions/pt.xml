<?xml version="1.0" encoding="UTF-8"?>
<!-- The words of questions in Portuguese. intents.xml combines the groups. -->
<rules version="1" for="questions">
  <cue id="pt" language="pt">
    <words group="marker">
      o, os, qual, quais, quanto, quantas, quantos, quanta, funcao, funcoes, tempo, meu, minha, uma,
      um, da, em, onde, quem, posso, devo, isso, nao, chama, vezes, mais, que, por que, e o, e a,
      do programa, sao, esse, essa, esses, tao, ao, na, significa, memoria, com, foi, programa, ha,
      tem, versao, ficou, fica, mesmo, muito, estou, tenho, voce, voces, chamada, chamadas,
      execucao, pelo, pela, dos, das, nos, ou, eu, sem, quando, agora, melhor, tempos, isto, nesse,
      nessa, desempenho, porque o, alguem, e normal, pico de memoria do, *cao, *coes, *indo, o que,
      esta, no meu
    </words>
    <words group="ask">
      ^por que, ^porque, ^qual, ^quais, ^quant*, ^quem, ^onde, ^como posso, ^como faco, ^o que,
      ^que funcao, ^expli*, gostaria de saber, queria saber, quero saber, preciso saber,
      nao entend*, nao sei, nao consigo entender, alguem sabe, alguem pode, alguem me,
      minha pergunta, minha duvida, preciso dizer, preciso descobrir, poderiam, alguma ideia, ^diga,
      ^aponte, ^liste, ^cite, ^informe, ^de onde, ^por onde, ^sera que, ^tem como, ^da para,
      nao consigo, agradeco, nao ficou claro, me expli*, ^indique, ^identifique, ^determine,
      ^calcule, ^compare, ^justifique, ^como eu, ^como e que, ^como se
    </words>
    <words group="help">
      alguma ideia, alguma sugestao, alguma dica, ajud*, fazendo errado, fazendo de errado,
      fiz de errado, acontecendo, e normal, desde ja, olhada, preocup*, o que acham, uma luz,
      tem de errado, ha de errado
    </words>
    <words group="chrome">
      faca login, cadastre se, inscreva se, tem uma conta, resposta que voce, foi util
    </words>
    <words group="sidebar">
      ^relacionados$, ^relacionadas$, ^perguntas relacionadas$, ^perguntas frequentes$
    </words>
    <words group="article">
      este artigo, neste artigo, neste tutorial, neste post, vamos ver, vejamos, como podemos ver,
      como voce pode ver, veremos, em resumo
    </words>
    <words group="reply">
      ^porque, ^a resposta, ^simples, ^vamos, ^vejamos, ^acontece que, ^isso acontece
    </words>
    <words group="per-call">por chamada, cada chamada, uma chamada, em media</words>
    <words group="which">
      qual, quais, que funcao, que funcoes, que parte, que metodo, que rotina
    </words>
    <words group="where">onde, aonde</words>
    <words group="why">
      por que, porque, por qual motivo, razao, motivo, causa, como e possivel, como pode
    </words>
    <words group="meaning">
      o que e, o que sao, que e, significa*, quer dizer, o que faz, para que serve*, expli*,
      representa*
    </words>
    <words group="mean">
      significa*, quer dizer, querem dizer, o que faz, para que serve*, expli*, representa*,
      indica*, se refere
    </words>
    <words group="read">ler, leio, interpret*, entender, entendo</words>
    <words group="how-many">quant*, numero de</words>
    <words group="often">quantas vezes, numero de vezes, que frequencia, tantas vezes</words>
    <words group="count">
      numero de chamadas, quantidade de chamadas, quantas chamadas, contage*, coluna calls,
      coluna de chamadas
    </words>
    <words group="call">cham*, invoc*, executada</words>
    <words group="function">
      funcao, funcoes, metodo*, rotina*, procedimento*, simbolo*, implementac*, algoritmo*
    </words>
    <words group="fast">rapid*, veloz*, eficiente*, melhor desempenho, melhor, ganha, vence</words>
    <words group="slow">
      lent*, devagar, demora mais, mais demora*, demora tanto, demorad*, pesad*, pior
    </words>
    <words group="time-cost">custos*, custo, custa, mais cara</words>
    <words group="hot">ponto quente, pontos quentes, hotspot*, domina*, culpad*, vila*</words>
    <words group="bottleneck">
      gargalo*, problema de desempenho, problema de performance, travando, engasga*
    </words>
    <words group="improve">
      otimizar*, optimizar*, otimizo, otimize, acelerar*, acelero, melhorar*, melhoro, reduzir*,
      reduzo, diminuir*, agilizar*, deixar ... rapid*, deixo ... rapid*, tornar ... rapid*,
      fazer ... rapid*, ficar mais rapid*, reescrever*, a pena, focar*, concentrar*, devo mudar,
      devo mexer, atacar, mexer, ganhar tempo, ganhar desempenho, baixar o tempo
    </words>
    <words group="next">
      o que faco, o que fazer, o que devo fazer, o que posso fazer, por onde comec*, proximo passo,
      primeiro$, priori*, recomend*, sugere*, mudaria*, faria*, tentaria*, posso mudar,
      posso tentar, onde olh*
    </words>
    <words group="most">mais, maior*, maxim*, quase todo</words>
    <words group="time">tempo*, cpu, segundos, instrucoes</words>
    <words group="second">segundo*, minuto*, s, ms</words>
    <words group="consume">
      consom*, consum*, gast*, ocup*, usa, usam, uso, usou, usad*, utiliz*, leva, toma, passa,
      aloc*, precisa*, indo, vai, come, comendo
    </words>
    <words group="total">total*, ao todo, programa todo, inteiro, completo</words>
    <words group="ran">execu*, programa, demor*, dura*, rod*, levou</words>
    <words group="clock">
      tempo real, de relogio, de parede, realmente, na verdade, na realidade, decorrido,
      comando time, cronometr*, execucao real
    </words>
    <words group="differ">difer*, coincid*, bate*, condiz*, correspond*, discrepan*, diverg*</words>
    <words group="rest">
      o resto, restante*, tempo que falta, os outros ... segundos, os demais
    </words>
    <words group="less">menos, menor, tao pouco*, tao baixo, inferior, poucas, poucos</words>
    <words group="only">so, somente, apenas</words>
    <words group="but">mas, embora, enquanto, quando, porem, se</words>
    <words group="wait">sleep, espera*, e s, bloque*</words>
    <words group="percent">porcent*, percent*, por cento, %</words>
    <words group="hundred">100, cem</words>
    <words group="sum">soma*, somo</words>
    <words group="exceed">
      mais de, mais que, supera*, exced*, passa* ... de, passa de, passam de, ultrapass*, acima,
      maior que, nao chega*
    </words>
    <words group="zero">zero*, zerad*, 0, nan, inf, no time, accumulated, nenhum tempo</words>
    <words group="empty">vazi*, em branco, nada, sem dados</words>
    <words group="all">todo*, toda*, tudo, cada, sempre, nenhum*</words>
    <words group="no">nao, sem, nenhum*</words>
    <words group="missing">
      nao aparec*, nao consta*, nao esta, nao estao, nao vejo, nao mostra, nao e mostrad*,
      nao e listad*, nao encontro, falta*, desaparec*, sumi*, some, ausente*, aconteceu com, cade,
      onde esta @$, nao a vejo, nao e exibid*, nao foi listad*, removeu, nem sinal, so aparec*,
      apenas ... aparec*, so ... aparecem
    </words>
    <words group="inline">inline*, inlining</words>
    <words group="trust">
      confia*, confio, fiave*, precisao, precisos, precisas, e preciso$, exat*, acreditar, valid*,
      margem de erro, representativ*, a serio, conclus*, concluir, valem, vale alguma
    </words>
    <words group="right">corret*, cert*, serve*</words>
    <words group="noise">ruido, significativ*, acaso, varia*</words>
    <words group="enough">suficiente*, basta*, curt* ... demais, muito curt*</words>
    <words group="sample">amostra*</words>
    <words group="result">
      resultado*, saida, relatorio, perfil, numeros, tabela, grafo, dados, medic*, isso$
    </words>
    <words group="profiler">gprof, perf, massif, valgrind, callgrind, profiler</words>
    <words group="compare">
      compar*, duas execucoes, dois perfis, duas versoes, qual versao, qual execucao,
      segunda execucao, nova versao, antes e depois, que antes, segunda versao, primeira versao,
      versao nova
    </words>
    <words group="change">
      mudou, mudanca*, alterac*, melhorou, melhora, melhoria, piorou, regressao, funcionou, ajudou,
      adiantou, ficou mais, a otimizacao, minha otimizacao, depois, ganho, ganhei, valeu a pena,
      fez diferenca, surtiu, efeito, compensou, resolveu, deu certo
    </words>
    <words group="or">ou, do que, vs</words>
    <words group="memory">memoria, heap, byte*, ram, kb, mb, gb</words>
    <words group="peak">pico*, maxim*</words>
    <words group="big">grande, tamanho, tanta</words>
    <words group="fit">cabe*</words>
    <words group="leak">
      vaza*, fuga*, perda de memoria, leak*, perde memoria, perdendo memoria
    </words>
    <words group="grow">
      cresc*, aument*, sobe, subindo, subir, nao cai, nao diminui, nunca cai, nunca diminui,
      nao baixa, dispara, estabiliz*
    </words>
    <words group="release">liber*, desaloc*</words>
    <words group="column">coluna*, campo*, cabecalho*, colchete*, termo</words>
    <words group="strange">
      nao escrevi, nunca escrevi, nao defini, nao criei, nao e minha, nao reconheco, nao conheco,
      estranh*, desconhecid*, de onde vem @, de onde saiu, nao esta no meu codigo, nunca vi,
      nao existe no meu, de onde veio, de onde surgiu
    </words>
    <words group="means">
      como posso, como faco, como fazer, como eu, forma de, maneira de, jeito de, da para, tem como,
      o que posso, devo, deveria, dica*, recomend*, sugest*
    </words>
    <words group="fix">consert*, corrig*, resolv*, evit*, elimin*, substitu*, trocar, baixar</words>
    <words group="tuning">otimiz*, desempenho, performance, velocidade, eficiencia</words>
    <words group="unstable">cada execucao, toda vez que, cada vez que, entre execucoes</words>
  </cue>

  <!-- In a cue of their own, which a stored copy of the one above does not replace. -->
  <cue id="pt-other-subjects" language="pt">
    <words group="build-time">
      tempo de compilacao, compila ... devagar, compila ... lent*, demora ... compilar
    </words>
    <words group="platform">
      em rust, em go, em java, em python, em fortran, outra linguagem, gpu, cuda
    </words>
    <words group="device">disco, discos, ssd, a rede, e s</words>
    <words group="hardware">
      hardware, cpu mais rapida, processador mais rapido, computador mais rapido,
      processador ... lento demais
    </words>
    <words group="burden">sobrecarga, overhead</words>
    <words group="loop">laco*, loop*</words>
    <words group="repeated">
      aparece* ... vezes, aparece* ... mais de uma vez, repetid*, duplicad*
    </words>
    <words group="remedy">
      ajudaria, vai ajudar, adiantaria, o2, o3, ofast, flto, lto, pgo, simd, avx*
    </words>
  </cue>
</rules>
