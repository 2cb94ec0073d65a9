<?xml version="1.0" encoding="UTF-8"?>
<!-- The words of questions in Korean. intents.xml combines the groups. -->
<rules version="1" for="questions">
  <cue id="ko" language="ko" script="Hang">
    <words group="marker">함수</words>
    <words group="ask">
      나요, 가요, 까요, 니까$, 는지, 인지, 은지, 건가, 왜, 어떻게, 어떤, 어느, 어디, 무엇, 무슨, 뭔,
      뭐, 얼마, 몇, 누가, 궁금, 알려, 알고싶, 모르겠, 질문, 설명해, 하시오, 구하라, 쓰시오, 인가,
      일까, 죠$, 이해가안, 헷갈
    </words>
    <words group="help">
      도와, 도움, 조언, 잘못, 뭐가문제, 무엇이문제, 정상인, 부탁, 봐주, 괜찮, 문제일까, 문제인가,
      어떡
    </words>
    <words group="chrome">로그인, 회원가입, 도움이되었</words>
    <words group="sidebar">^관련질문$, ^관련글$, ^자주묻는질문$</words>
    <words group="article">
      이글에서, 이번글, 이번포스트, 살펴보겠, 알아보겠, 살펴보자, 알아보자, 정리하면
    </words>
    <words group="reply">^왜냐하면, ^답은, ^정답은, ^그이유는, ^바로, ^사실</words>
    <words group="per-call">호출당, 회당, 한번호출, 평균</words>
    <words group="which">
      어떤, 어느, 무슨함수, 함수는무엇, 함수는뭐, 함수가뭐, 함수는뭔, 뭐가, 무엇이, 함수는$
    </words>
    <words group="where">어디, 어느부분, 어떤부분</words>
    <words group="why">왜, 이유, 원인, 어째서</words>
    <words group="meaning">
      무엇, 뭔가, 뭐예, 뭐에, 뭐죠, 뭐야, 뭡니, 뭔지, 의미, 뜻, 설명, 역할
    </words>
    <words group="mean">의미, 뜻, 설명, 나타내, 역할, 하는일, 뭐하는</words>
    <words group="read">읽, 해석, 보는법, 보는방법, 이해</words>
    <words group="how-many">얼마, 몇</words>
    <words group="often">몇번, 몇회, 얼마나자주, 얼마나많이호출</words>
    <words group="count">횟수, 호출수, calls 열, calls 칸</words>
    <words group="call">호출, 불리, 불려, 부르, 불렸, 불린, 불러, 불립</words>
    <words group="function">함수, 메서드, 메소드, 구현, 알고리즘, 심볼</words>
    <words group="fast">
      빠르, 빠른, 빠릅, 빠를, 빨라, 빨리, 효율적, 성능이좋, 효율이좋, 나은, 낫, 유리
    </words>
    <words group="slow">느리, 느린, 느립, 느려, 오래, 무거</words>
    <words group="time-cost">비용, 부하, 잡아먹, 오래걸</words>
    <words group="hot">핫스팟, 핫스폿, 비중이가장</words>
    <words group="bottleneck">병목, 성능문제</words>
    <words group="improve">
      최적화해, 최적화하, 최적화할, 최적화를해, 개선해, 개선하, 개선할, 빠르게, 속도를, 성능을,
      줄이, 줄일, 줄여, 단축, 튜닝, 고쳐, 고치, 손봐, 손대, 바꿔야, 수정해야, 향상시, 높이, 높일,
      올리, 올릴, 손보, 건드
    </words>
    <words group="next">
      다음에, 어디부터, 어디서부터, 무엇부터, 뭐부터, 먼저, 우선, 뭘해야, 무엇을해야, 뭘하면,
      어디를봐
    </words>
    <words group="most">가장, 제일, 최대, 대부분, 주로</words>
    <words group="time">시간, cpu, 명령어</words>
    <words group="second">초, 분이, 분걸, s, ms</words>
    <words group="consume">
      사용, 차지, 소비, 소모, 쓰, 먹, 걸리, 걸려, 걸린, 할당, 소요, 필요
    </words>
    <words group="total">총, 전체, 합계, 모두합</words>
    <words group="ran">실행, 프로그램, 수행, 걸리, 걸렸</words>
    <words group="clock">실제, 경과시간, time 명령, real, 벽시계</words>
    <words group="differ">다르, 다른, 다릅, 달라, 다를, 차이, 맞지, 안맞, 일치</words>
    <words group="rest">나머지, 남은시간</words>
    <words group="less">짧, 적게, 적은, 작</words>
    <words group="only">밖에, 뿐, 겨우, 불과, 초만</words>
    <words group="but">는데, 지만, 인데</words>
    <words group="wait">sleep, 대기, 슬립, i o, io</words>
    <words group="percent">퍼센트, 백분율, 비율, %</words>
    <words group="hundred">100</words>
    <words group="sum">합이, 합계, 합치, 합하, 더하, 더해, 합은, 합쳐, 총합</words>
    <words group="exceed">넘, 초과, 이상, 보다크, 보다큰, 안되</words>
    <words group="zero">0, 제로, nan, inf, no time, accumulated</words>
    <words group="empty">비어, 빈칸, 아무것도, 공백</words>
    <words group="all">모두, 모든, 전부</words>
    <words group="no">없, 않, 안나</words>
    <words group="missing">
      안보, 보이지, 안나오, 안나와, 나오지, 나타나지, 사라, 빠져, 빠졌, 누락, 표시되지, 찾을수없,
      @ 가없, @ 이없, @ 는없, @ 은없, 함수가없, 없어졌, 에없, 제거된, 제거됐, 안뜨, 안떠, 뜨지,
      안잡, 잡히지
    </words>
    <words group="inline">인라인</words>
    <words group="trust">신뢰, 믿, 정확, 오차, 정밀, 의미가있, 타당, 유의미, 쓸만, 참고할</words>
    <words group="right">맞나, 맞는, 올바, 유효</words>
    <words group="noise">노이즈, 잡음, 유의, 우연, 편차, 오차범위</words>
    <words group="enough">충분, 부족, 너무짧</words>
    <words group="sample">샘플, 표본</words>
    <words group="result">결과, 출력, 보고서, 프로파일, 수치, 그래프, 데이터</words>
    <words group="profiler">gprof, perf, massif, valgrind, callgrind, 프로파일러</words>
    <words group="compare">비교, 전후, 두결과, 두실행, 두번째, 이전보다, 전보다, 버전</words>
    <words group="change">
      변화, 바뀌, 바뀐, 달라졌, 달라진, 빨라졌, 빨라진, 느려졌, 느려진, 개선되, 개선됐, 효과,
      수정후, 변경, 나아졌, 좋아졌, 좋아진, 나아진, 향상되, 향상됐, 빨라짐
    </words>
    <words group="or">보다, 아니면, 중에, 중어, 중무</words>
    <words group="memory">메모리, 힙, 바이트, 할당, ram, kb, mb, gb</words>
    <words group="peak">피크, 최대, 최고, 정점</words>
    <words group="big">크기, 사용량, 큰</words>
    <words group="fit">들어가, 들어갈, 충분</words>
    <words group="leak">누수, 릭, 새는, 새고, leak*</words>
    <words group="grow">
      증가, 늘어, 커지, 커져, 올라, 줄지않, 안줄, 내려가지, 안내려, 늘기만, 늘고, 쌓
    </words>
    <words group="release">해제, 반환, free, delete</words>
    <words group="column">컬럼, 칼럼, 열은, 열이, 열의, 항목, 필드, 괄호, 용어</words>
    <words group="strange">
      작성한적, 만든적, 작성하지, 정의하지, 모르는, 처음보, 이상한, 낯선, 정체, 어디서나온,
      어디서온, 쓴적, 본적
    </words>
    <words group="means">방법, 어떻게, 하려면, 해야, 조언</words>
    <words group="fix">해결, 피하, 피할, 없애, 바꾸, 바꿔, 대체</words>
    <words group="tuning">최적화, 성능, 속도, 개선</words>
    <words group="unstable">매번, 실행할때마다, 돌릴때마다</words>
  </cue>

  <!-- In a cue of their own, which a stored copy of the one above does not replace. -->
  <cue id="ko-other-subjects" language="ko">
    <words group="build-time">컴파일시간, 컴파일이느, 빌드시간, 빌드가느</words>
    <words group="platform">rust, gpu, cuda, 러스트, 다른언어</words>
    <words group="device">디스크, ssd, 통신, 입출력, i o</words>
    <words group="hardware">하드웨어, 빠른cpu, cpu가느</words>
    <words group="burden">오버헤드</words>
    <words group="loop">루프, 반복문</words>
    <words group="repeated">번 나오, 번 나와, 번 나타, 번 표시, 중복</words>
    <words group="remedy">
      도움이될, 효과가있, 쓰면, 사용하면, o2, o3, ofast, flto, lto, pgo, simd, avx*
    </words>
  </cue>
</rules>
