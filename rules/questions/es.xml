<?xml version="1.0" encoding="UTF-8"?>
<!-- The words of questions in Spanish. intents.xml combines the groups. -->
<rules version="1" for="questions">
  <cue id="es" language="es">
    <words group="marker">
      el, los, las, es, cual, cuales, por que, cuanto, cuantas, cuantos, cuanta, funcion, funciones,
      tiempo, y, mi, una, del, en, donde, quien, puedo, debo, esto, hay, llama, veces, la, que, mas,
      significa, son, estos, tan, al, lo, memoria, pero, con, programa, esta, estas, este, muy,
      tengo, hace, sale, aparece, tarda, ejecucion, llamadas, ha, fue, cuando, un, tiempos, ahora,
      mejor, cero, hay que, sin, le, ese, esa, eso, rendimiento, *cion, *ciones, *iendo, la version
    </words>
    <words group="ask">
      ^por que, ^cual*, ^cuant*, ^quien*, ^donde, ^como puedo, ^como se, ^que funcion*,
      ^que significa*, ^que es, ^que debo, ^explica*, me pregunto, quisiera saber, quiero saber,
      gustaria saber, necesito saber, queria saber, no entiendo, no comprendo, no se que, no se por,
      no se como, no se cual, no se si, alguien sabe, alguien puede, alguien me, mi pregunta,
      mi duda, me piden, tengo que decir, podrian, pueden explicar*, alguna idea, ^diga, ^que puedo,
      ^a que, ^en que, ^desde donde, ^de donde, ^por donde, ^hay, ^es normal, no logro, no consigo,
      agradeceria, no me queda claro, no tengo claro, me explica*, ^indique*, ^indica ... cual*,
      ^indica la, ^identifique*, ^identifica, ^determine*, ^determina, ^calcule*, ^calcula, ^senale,
      ^senala, ^enumere, ^enumera, ^compare, ^compara, ^justifique
    </words>
    <words group="help">
      alguna idea, alguna sugerencia, algun consejo, ayuda*, haciendo mal, hago mal, hice mal,
      que pasa, esta pasando, es normal, de antemano, vistazo, preocup*, que falla, que opinan,
      que opinais, echar una mano
    </words>
    <words group="chrome">
      inicia* ... sesion, inicia sesion, iniciar sesion, registrate, tienes cuenta,
      tienes una cuenta, respuesta que buscas, resultado util
    </words>
    <words group="sidebar">
      ^relacionados$, ^relacionadas$, ^preguntas relacionadas$, ^preguntas frecuentes$
    </words>
    <words group="article">
      este articulo, este tutorial, esta guia, veamos, vamos a ver, como puedes ver,
      como podemos ver, como se puede ver, veremos, en resumen
    </words>
    <words group="reply">
      ^porque, ^la respuesta, ^pues, ^veamos, ^vamos a, ^muy facil, ^muy sencillo, ^resulta que
    </words>
    <words group="per-call">por llamada, cada llamada, una llamada, en promedio, de media</words>
    <words group="which">
      cual*, que funcion*, que parte*, que metodo*, que rutina*, que version, que algoritmo,
      que implementacion
    </words>
    <words group="where">donde, adonde, en que se</words>
    <words group="why">
      por que, porque, a que se debe, razon, motivo, causa, como es posible, como puede,
      como es que
    </words>
    <words group="meaning">
      que es, que son, significa*, quiere decir, que hace, para que sirve*, explica*, representa*
    </words>
    <words group="mean">
      significa*, quiere decir, quieren decir, que hace, para que sirve*, explica*, representa*,
      indica*, se refiere
    </words>
    <words group="read">leer, lee, leo, interpret*, entender, entiendo</words>
    <words group="how-many">cuant*, numero de, cantidad de</words>
    <words group="often">cuantas veces, numero de veces, que frecuencia, tantas veces</words>
    <words group="count">
      numero de llamadas, cantidad de llamadas, cuantas llamadas, recuento*, conteo*, columna calls,
      columna de llamadas, contador de llamadas
    </words>
    <words group="call">llam*, invoc*, se ejecuta</words>
    <words group="function">
      funcion, funciones, metodo*, rutina*, procedimiento*, simbolo*, implementacion*, algoritmo*
    </words>
    <words group="fast">
      rapid*, veloz, veloces, eficiente*, mejor rendimiento, rinde mas, mejor, sale ganando, gana
    </words>
    <words group="slow">
      lent*, tarda mas, tarda tanto, mas tarda, demora mas, demora tanto, pesad*, ralentiza*, peor
    </words>
    <words group="time-cost">costos*, coste, costo, cuesta, mas cara, tarda, tardan, demora</words>
    <words group="hot">punto caliente, puntos calientes, hotspot*, domina*, culpable</words>
    <words group="bottleneck">
      cuello* ... de botella, cuello de botella, cuellos de botella, problema de rendimiento,
      se atasca, atasco
    </words>
    <words group="improve">
      optimizar*, optimizo, optimice, acelerar*, acelero, mejorar*, mejoro, reducir*, reduzco,
      agilizar*, hacer* ... rapid*, hago ... rapid*, vaya mas rapid*, sea mas rapid*, reescribir*,
      la pena, centrar*, enfocar*, concentrar*, debo cambiar, deberia cambiar, atacar, tocar,
      meter mano, ganar tiempo, ganar velocidad, bajar el tiempo
    </words>
    <words group="next">
      que hago, que debo hacer, que puedo hacer, por donde emp*, por donde comienzo, siguiente paso,
      primero$, priori*, recomiend*, recomend*, aconsej*, cambiaria*, haria*, probaria*,
      que cambio$, puedo cambiar, que pruebo, donde miro
    </words>
    <words group="most">mas, mayor*, maxim*, casi todo</words>
    <words group="time">tiempo*, cpu, segundos, instrucciones</words>
    <words group="second">segundo*, minuto*, s, ms</words>
    <words group="consume">
      consum*, gast*, ocup*, usa, usan, uso, utiliz*, se va, se lleva, pasa, emplea*, reserva*,
      asigna*, necesita*, toma
    </words>
    <words group="total">total*, todo el programa, entero, completo, global</words>
    <words group="ran">ejecu*, programa, tard*, dura*, corre*</words>
    <words group="clock">
      tiempo real, de reloj, de pared, realmente, en realidad, transcurrido, comando time,
      cronometr*, ejecucion real
    </words>
    <words group="differ">
      difer*, difier*, coincid*, cuadra*, distint*, concuerd*, correspond*, discrepan*, encaja*
    </words>
    <words group="rest">
      el resto, restante*, tiempo que falta, los demas segundos, los otros ... segundos, los demas
    </words>
    <words group="less">menos, menor, tan poco*, tan bajo, inferior, pocas, pocos</words>
    <words group="only">solo, solamente, apenas, unicamente</words>
    <words group="but">pero, aunque, mientras, cuando, sin embargo, si</words>
    <words group="wait">sleep, espera*, e s, bloque*</words>
    <words group="percent">porcent*, por ciento, %</words>
    <words group="hundred">100, cien</words>
    <words group="sum">suma*, sumo</words>
    <words group="exceed">
      mas de*, supera*, exced*, pasa* ... de, pasan de, encima, mayor que, no llega*
    </words>
    <words group="zero">cero*, 0, nan, inf, no time, accumulated, ningun tiempo, no acumula*</words>
    <words group="empty">vaci*, en blanco, nada, sin datos</words>
    <words group="all">todo*, toda*, cada, siempre, ningun*</words>
    <words group="no">no, sin, ningun*</words>
    <words group="missing">
      no aparec*, no sale*, no figura*, no esta, no estan, no veo, no se ve, no se muestra*,
      no muestra, no encuentro, falta*, desaparec*, ausente*, que paso con, donde esta @$,
      no la veo, no lo veo, no la encuentro, no la muestra, ha eliminado, ni rastro, solo aparec*,
      solo sale*
    </words>
    <words group="inline">inline*, inlining</words>
    <words group="trust">
      fiab*, confia*, confio, fiar*, fio, precis*, exact*, creer*, creib*, valid*, margen de error,
      representativ*, en serio, conclusion*, concluyente*, dar por buen*, valen, vale algo
    </words>
    <words group="right">correct*, bien, sirve*</words>
    <words group="noise">ruido, significativ*, azar, casualidad, varia*</words>
    <words group="enough">suficiente*, basta*, demasiado cort*</words>
    <words group="sample">muestras, muestreo, una muestra</words>
    <words group="result">
      resultado*, salida, informe, perfil*, numeros, cifras, tabla, grafo, datos, medicion*, esto$
    </words>
    <words group="profiler">gprof, perf, massif, valgrind, callgrind, perfilador, profiler</words>
    <words group="compare">
      compar*, dos ejecuciones, ambas ejecuciones, dos perfiles, dos versiones, que version,
      que ejecucion, segunda ejecucion, nueva version, antes y despues, que antes, segunda version,
      primera version
    </words>
    <words group="change">
      mejoro el, mejora, mejorado, ha mejorado, empeor*, regresion, sirvio, funciono, ayudo,
      mas rapido ahora, cuanto mas rapid*, la optimizacion, mi optimizacion, despues, ganancia,
      gane, servido, merecido, valido la pena, valio, ayudado, funcionado, gane algo, ganado,
      se nota, efecto, cambio, cambios, cambiado, mejor ahora, peor ahora
    </words>
    <words group="or">o, frente a, vs</words>
    <words group="memory">memoria, heap, monticulo, byte*, ram, kb, mb, gb</words>
    <words group="peak">pico*, maxim*</words>
    <words group="big">grande, tamano, tanta</words>
    <words group="fit">cabe*, alcanza*</words>
    <words group="leak">
      fuga*, perdida* ... de memoria, perdida de memoria, perdidas de memoria, pierde memoria,
      perdiendo memoria, leak*
    </words>
    <words group="grow">
      crec*, aument*, sube, subiendo, subir, increment*, no baja, nunca baja, no disminu*,
      se dispara, estabiliz*
    </words>
    <words group="release">liber*</words>
    <words group="column">columna*, campo*, encabezado*, corchete*, termino</words>
    <words group="strange">
      no escribi, nunca escribi, no he escrito, no defini, no es mia, no reconozco, no conozco,
      extran*, rar*, desconocid*, de donde sale, de donde viene @, no esta en mi codigo, que pinta,
      no he definido, no he creado, no existe en mi
    </words>
    <words group="means">
      como puedo, como podria, como hago, como se puede, forma de, manera de, que puedo, que podria,
      deberia, debo, conviene, consejo*, recomiend*, recomend*, sugerencia*, se puede
    </words>
    <words group="fix">
      arregl*, solucion*, resolver, evit*, elimin*, reemplaz*, sustitu*, corregir, bajar
    </words>
    <words group="tuning">optimiz*, rendimiento, velocidad, desempeno, eficiencia</words>
    <words group="unstable">cada ejecucion, cada vez que, entre ejecuciones</words>
  </cue>

  <!-- In a cue of their own, which a stored copy of the one above does not replace. -->
  <cue id="es-other-subjects" language="es">
    <words group="build-time">
      tiempo de compilacion, compila ... lent*, tarda ... en compilar
    </words>
    <words group="platform">
      en rust, en go, en java, en python, en fortran, otro lenguaje, gpu, cuda
    </words>
    <words group="device">disco, discos, ssd, la red, e s</words>
    <words group="hardware">
      hardware, cpu mas rapida, procesador mas rapido, ordenador mas rapido,
      cpu ... demasiado lenta, procesador ... demasiado lento
    </words>
    <words group="burden">sobrecarga, sobrecoste, overhead, ralentiza*</words>
    <words group="loop">bucle*</words>
    <words group="repeated">
      aparece* ... veces, aparece* ... mas de una vez, sale ... veces, repetid*, duplicad*
    </words>
    <words group="remedy">
      ayudaria, serviria, ayudara, o2, o3, ofast, flto, lto, pgo, simd, avx*
    </words>
  </cue>
</rules>
