crate::text::words! {
    PASSED { "Accepted", "맞았습니다!!" }
    EXTRA_OUTPUT { "Wrong answer (extra output)", "틀렸습니다 (불필요한 출력)" }
    TIME_LIMIT { "Time limit exceeded", "시간 초과" }
    OUTPUT_LIMIT { "Output limit exceeded", "출력 초과" }
    MEMORY_LIMIT { "Memory limit exceeded", "메모리 초과" }
    RUNTIME_ERROR { "Runtime error", "런타임 에러" }
    WRONG_ANSWER { "Wrong answer", "틀렸습니다" }
    COMPILE_ERROR { "Compile error", "컴파일 에러" }

    all_right(runs, height, width, seed) {
        "The program passed all {runs} boards, up to {height}×{width} (seed {seed}).",
        "최대 {height}×{width} 크기의 테스트 {runs}개를 모두 통과했습니다(시드 {seed})."
    }
    FEWER_BOARDS { "There was no time for more.", "시간이 부족해 여기까지만 실행했습니다." }
    MORE_BOARDS { "--tests sets how many.", "개수는 --tests로 정할 수 있습니다." }
    tried(runs, seed) { "Boards tried: {runs} (seed {seed}).", "테스트 {runs}개를 실행했습니다(시드 {seed})." }
    right_behind_habits(runs) {
        "Run in the way that it expects, it answered all {runs} boards rightly, so its logic is not at fault.",
        "프로그램이 기대하는 입출력 방식으로 실행하면 테스트 {runs}개의 답이 모두 맞으므로, 풀이 자체는 문제가 없습니다."
    }
    over_time(seconds) { "It did not end within {seconds} s.", "{seconds}초 안에 끝나지 않았습니다." }
    over_memory(megabytes) { "It needed more than {megabytes} MB.", "메모리를 {megabytes}MB보다 많이 썼습니다." }
    over_output(megabytes) { "It printed more than {megabytes} MB.", "출력이 {megabytes}MB를 넘었습니다." }
    PYPY_PASSES {
        "PyPy passes this board, so try submitting it as PyPy3; --python pypy3 checks it that way.",
        "PyPy로는 이 입력을 통과하니 PyPy3로 제출해 보세요. --python pypy3을 붙이면 PyPy로 채점합니다."
    }
    PYPY_FAILS { "PyPy fails this board too.", "PyPy로도 이 입력을 통과하지 못합니다." }
    MAY_BE_SMALLER {
        "Shrinking ran out of time, so a smaller board may fail too.",
        "반례를 줄일 시간이 부족했습니다. 더 작은 반례가 있을 수 있습니다."
    }

    PRINTS_NOTHING { "It prints nothing, whatever the board.", "어떤 입력에도 아무것도 출력하지 않습니다." }
    PRINTS_NOTHING_REMEDY {
        "Make sure that the answer is printed, and the output flushed.",
        "답을 출력하는 코드가 실행되는지, 출력 버퍼를 flush했는지 확인하세요."
    }
    always_prints(answer) { "It prints {answer} on every board that was tried.", "테스트한 모든 입력에서 같은 값({answer})을 출력합니다." }
    PRINTS_BEFORE {
        "The answer is always right, but more is printed before it.",
        "답은 항상 맞지만 그 앞에 다른 내용을 출력합니다."
    }
    PRINTS_BEFORE_REMEDY {
        "Remove the debug prints, or send them to standard error.",
        "디버그 출력을 지우거나 표준 에러로 보내세요."
    }
    PRINTS_AFTER {
        "The answer is always right, but more is printed after it.",
        "답은 항상 맞지만 그 뒤에 다른 내용을 출력합니다."
    }
    PRINTS_AFTER_REMEDY { "Remove what follows the answer.", "답 뒤의 출력을 지우세요." }
    PRINTS_LABEL {
        "The answer is always right, but more is printed on its line.",
        "답은 항상 맞지만 같은 줄에 다른 내용도 출력합니다."
    }
    PRINTS_LABEL_REMEDY {
        "Print the number alone, with no label or test number.",
        "설명이나 테스트 번호 없이 수만 출력하세요."
    }
    PRINTS_TWICE { "The answer is always right, but it is printed more than once.", "답은 항상 맞지만 여러 번 출력합니다." }
    PRINTS_TWICE_REMEDY { "Print it once, at the end.", "마지막에 한 번만 출력하세요." }
    ALSO_EXTRA {
        "It also prints more than the answer, which the judge rejects.",
        "정답 말고 다른 내용도 출력하는데, 이것도 오답 처리됩니다."
    }

    on_line(line, cause) { "Line {line}: {cause}", "{line}번째 줄: {cause}" }
    SURVIVED_ERROR {
        "It met an error that was caught, or that ended only a thread.",
        "실행 중에 에러가 났습니다. 예외를 잡았거나 스레드만 끝나서 프로그램은 정상 종료했습니다."
    }
    OUT_OF_RANGE { "An index is outside its array.", "배열의 범위를 벗어난 인덱스에 접근했습니다." }
    MISSING_KEY { "A key that it looks up is not there.", "없는 키를 찾았습니다." }
    EMPTY_COLLECTION { "It takes an element from an empty list or queue.", "비어 있는 리스트나 큐에서 원소를 꺼냈습니다." }
    NO_VALUE { "A value that it uses is missing: None, null or undefined.", "없는 값(None, null, undefined)을 사용했습니다." }
    UNDEFINED_NAME { "A name is used before it has a value.", "정의하지 않았거나 아직 값이 없는 이름을 사용했습니다." }
    WRONG_TYPE { "A value is not of the type that the code expects.", "값의 타입이 맞지 않습니다." }
    WRONG_VALUE { "A value is not one that the code can take.", "처리할 수 없는 값을 넘겼습니다." }
    DIVISION_BY_ZERO { "It divides by zero.", "0으로 나누었습니다." }
    MISREAD_INPUT { "A line of the input does not hold what it tries to read there.", "읽으려는 형식이 실제 입력과 다릅니다." }
    INPUT_ENDED { "It reads on after the input has ended.", "입력이 끝난 뒤에도 더 읽으려고 했습니다." }
    MISSING_FILE { "It tries to open a file that is not there.", "없는 파일을 열려고 했습니다." }
    MISSING_MODULE { "It imports a module that the judge lacks.", "채점 환경에 없는 모듈을 불러왔습니다." }
    MISSING_MODULE_REMEDY { "Only the standard library is there.", "표준 라이브러리만 쓸 수 있습니다." }
    CHANGED_WHILE_LOOPING { "A collection is changed while a loop goes over it.", "순회 중인 컬렉션을 수정했습니다." }
    RECURSION_LIMIT {
        "It reached Python's recursion limit, which is 1,000 calls unless raised.",
        "Python의 재귀 한도(기본값 1,000)에 걸렸습니다."
    }
    RECURSION_LIMIT_REMEDY {
        "Call sys.setrecursionlimit(10**5), or search with a queue.",
        "sys.setrecursionlimit(10**5)를 호출하거나 큐를 쓰는 BFS로 바꾸세요."
    }
    STACK_OVERFLOW { "Its recursion overflowed the stack.", "재귀가 너무 깊어 스택이 넘쳤습니다." }
    STACK_OVERFLOW_REMEDY {
        "Make sure that a search marks each cell before it goes on.",
        "다음 칸으로 가기 전에 방문 처리를 하는지 확인하세요."
    }
    OUT_OF_MEMORY { "It ran out of memory.", "메모리가 부족합니다." }
    BAD_ADDRESS { "It touches memory that is not its own (a segmentation fault).", "잘못된 메모리에 접근했습니다(Segfault)." }
    MISSING_RETURN {
        "A function that must return a value reaches its end without one.",
        "값을 반환해야 하는 함수가 return 없이 끝났습니다."
    }
    MISSING_RETURN_REMEDY { "Return a value, or make it void.", "값을 반환하거나 반환형을 void로 바꾸세요." }
    UNSET_VARIABLE { "A variable is read before it is set.", "초기화하지 않은 변수의 값을 읽었습니다." }
    VOID_MAIN {
        "A void main leaves the exit status to chance, and any but 0 is a runtime error.",
        "void main은 종료 코드가 정해지지 않고, 0이 아니면 런타임 에러가 됩니다."
    }
    VOID_MAIN_REMEDY { "Write int main.", "int main으로 바꾸세요." }
    FAILED_ASSERTION { "An assertion failed.", "assert 조건이 거짓입니다." }
    ABORTED { "It was aborted.", "프로그램이 강제로 중단되었습니다." }
    UNCAUGHT { "An error was thrown.", "예외가 발생했습니다." }
    status(status) {
        "It ends with exit status {status}, and any but 0 is a runtime error.",
        "종료 코드가 {status}입니다. 0이 아니면 런타임 에러가 됩니다."
    }
    signal(signal) { "It was ended by signal {signal}.", "{signal}번 시그널을 받고 종료했습니다." }

    step_is_wrong(doing, wrong, checked, times) {
        "{doing} is wrong in {wrong} of {checked} {times}.",
        "{doing} 단계가 틀렸습니다({times} {checked}번 중 {wrong}번)."
    }
    either(first, second) { "{first}, or the {second} after it,", "{first} 또는 {second}" }
    runs_on(lines) { "It runs on {lines}. Which line is at fault is not known.", "이 단계는 {lines}에서 실행됩니다. 그중 어느 줄이 틀렸는지는 알 수 없습니다." }
    wrong_step(step) { "{step} is wrong", "{step} 단계 오류" }
    line(line) { "line {line}", "{line}번째 줄" }
    lines(ranges) { "lines {ranges}", "{ranges}번째 줄" }
    range(first, last) { "{first}-{last}", "{first}~{last}" }
    before(variable) { "`{variable}` before", "실행 전 `{variable}`" }
    SHOULD_BE { "should be", "올바른 결과" }
    BUT_IS { "but is", "내 결과" }
    ON_THIS_BOARD { "on this board", "이 격자에서" }
    cropped(top, bottom, left, right) {
        "Only rows {top}-{bottom} and columns {left}-{right} are shown; --report shows all.",
        "{top}~{bottom}행, {left}~{right}열만 표시했습니다. 전체는 --report로 볼 수 있습니다."
    }
    misread_cell(row, column) { "The cell at ({row}, {column}) is not what the input has.", "({row}, {column}) 칸의 값이 입력과 다릅니다." }
    adds_up_to(expected, got) {
        "The boards that it goes through make the answer {expected}, but it prints {got}.",
        "거쳐 간 격자대로라면 답은 {expected}인데, 출력은 {got}입니다."
    }
    adds_up_unprinted(expected) {
        "The boards that it goes through make the answer {expected}, but it does not print that.",
        "거쳐 간 격자대로라면 답은 {expected}인데, 이 값을 출력하지 않습니다."
    }
    STEP_CRASHES { "It crashes in this step.", "이 단계에서 런타임 에러가 납니다." }
    STEP_IS_STUCK { "It never gets out of this step.", "이 단계에서 빠져나오지 못합니다." }
    PRINTS_MORE_THAN_ANSWER { "It prints more than the answer.", "답 말고 다른 내용도 출력합니다." }
    endless(line) { "The loop on line {line} never ends.", "{line}번째 줄의 반복문이 끝나지 않습니다." }
    runaway_queue(line) {
        "The queue of the loop on line {line} runs away: far more is queued than the board has cells.",
        "{line}번째 줄 반복문의 큐에 격자의 칸 수보다 훨씬 많은 원소가 들어갑니다."
    }
    QUEUE_ONCE {
        "A cell must be queued only if it is not marked as visited, and be marked at that moment.",
        "방문하지 않은 칸만 큐에 넣어야 하고, 넣는 즉시 방문 처리를 해야 합니다."
    }
    JUST_SLOW { "No loop was seen to be stuck, so it is just slow.", "멈춘 반복문은 보이지 않고 실행이 느립니다." }
    time_goes_on(place) { "Most of its time goes on {place}.", "시간이 가장 많이 드는 곳은 {place}입니다." }

    NOT_GRADED { "Steps that were not graded", "판정하지 못한 단계" }
    UNSEEN_LANGUAGE { "Steps are not graded in this language.", "이 언어는 단계별 판정을 지원하지 않습니다." }
    UNSEEN_PROBES {
        "A copy of the program that reports its variables did not build, or did not do as the program does.",
        "변수를 기록하도록 고친 사본이 컴파일되지 않거나 원본과 다르게 동작합니다."
    }
    UNSEEN_LARGE_BOARD { "It fails only on boards that are too large to follow.", "틀리는 입력이 너무 커서 단계를 따라갈 수 없습니다." }
    UNSEEN_NO_BOARD { "No variable was seen to hold the board.", "격자를 담은 변수를 찾지 못했습니다." }
    UNSEEN_NEVER_CHANGES { "The board never changes after it is read.", "입력을 받은 뒤로 격자가 한 번도 바뀌지 않습니다." }
    UNSEEN_NOT_UNDERSTOOD {
        "The program does not change its board in the way that the rules tell it.",
        "격자를 바꾸는 방식이 문제의 순서와 달라서 단계를 나눌 수 없습니다."
    }
    UNSEEN_DOUBTFUL { "The program can be read in two ways, which disagree here.", "코드를 두 가지로 해석할 수 있고, 해석에 따라 판정이 다릅니다." }
    UNSEEN_NO_MARKS { "No variable was seen to hold the outside air.", "외부 공기를 표시하는 변수를 찾지 못했습니다." }
    UNSEEN_TANGLED {
        "These are done in one piece, which is wrong. Which of them is at fault cannot be told.",
        "여러 단계를 한 번에 처리하는데 그 결과가 틀립니다. 어느 단계 탓인지는 알 수 없습니다."
    }
    UNSEEN_HARMLESS { "It differs from the rules only where the answer is still right.", "규칙과 다를 때도 있지만, 그때도 답은 맞습니다." }
    UNSEEN_DOWNSTREAM { "It cannot be judged until the wrong step before it is mended.", "앞의 틀린 단계를 고쳐야 판정할 수 있습니다." }
    UNSEEN_NOT_REACHED { "It was never seen to finish with any work to do.", "이 단계가 할 일이 있는 상태에서 끝까지 실행되는 것을 보지 못했습니다." }

    NOTE { "Note", "참고" }
    note_at(line) { "Note, line {line}", "참고: {line}번째 줄" }
    READS_FILE {
        "It tries to open a file, such as input.txt, and the judge has none. Read standard input instead. It was checked with each board in that file.",
        "input.txt 같은 파일을 열지만 채점 환경에는 그런 파일이 없습니다. 표준 입력으로 읽으세요. 여기서는 그 파일에 입력을 넣어 주고 채점했습니다."
    }
    WRITES_FILE {
        "It sends its output to a file, and the judge reads only standard output. Print the answer there instead. It was checked by what it wrote to the file.",
        "답을 파일에 출력하지만 채점 환경은 표준 출력만 읽습니다. 표준 출력으로 출력하세요. 여기서는 파일에 쓴 내용으로 채점했습니다."
    }
    other_problem(name) {
        "It answers the samples of {name}, so it seems to solve that problem. Check it as {name}.",
        "{name}의 예제를 모두 맞히므로 그 문제의 풀이로 보입니다. 문제를 바꿔서({name}) 채점하세요."
    }
    TEST_COUNT {
        "It reads a number of tests first, and this problem's input has none. It was checked with 1 before each board.",
        "테스트 케이스의 수를 먼저 읽지만 이 문제의 입력에는 그런 줄이 없습니다. 여기서는 입력 앞에 1을 붙여 주고 채점했습니다."
    }
    NO_CHEESE {
        "It fails on a board with no cheese, where the answer is 0. The judge accepts such programs, but Softeer's copy of the problem is reported not to. Look for cheese before each hour.",
        "치즈가 없는 입력(정답 0)에서는 틀립니다. 백준에서는 통과하지만, Softeer의 같은 문제에는 이런 입력이 있다고 알려져 있습니다. 치즈가 남았는지를 매시간 먼저 확인하세요."
    }
    CLASS_NOT_MAIN {
        "The judge takes only a class named Main, in no package. Change that before you submit.",
        "채점 환경에서는 package 없이 클래스 이름이 Main이어야 합니다. 제출하기 전에 바꾸세요."
    }
    undefined_in_failure(cause) {
        "{cause} That is undefined behaviour: from there on, the program may do anything. Mend this first.",
        "{cause} 정의되지 않은 동작(UB)이라서 그 뒤로는 어떤 결과든 나올 수 있습니다. 이것부터 고치세요."
    }
    undefined(cause) {
        "{cause} That is undefined behaviour: it may work here and fail at the judge.",
        "{cause} 정의되지 않은 동작(UB)이라서, 여기서는 맞더라도 채점 환경에서는 틀릴 수 있습니다."
    }
    MIXED_INPUT {
        "After sync_with_stdio(false), cin cannot be mixed with scanf, nor cout with printf: input is lost, or output comes out of order. Use one kind only.",
        "sync_with_stdio(false)를 호출한 뒤에는 cin과 scanf, cout과 printf를 섞어 쓸 수 없습니다. 입력이 사라지거나 출력 순서가 바뀌니 한 가지만 쓰세요."
    }
    NARROW_LONG {
        "A long has 32 bits on this system and 64 at the judge, so the result there may differ. Write long long, which has 64 on both.",
        "long이 이 컴퓨터에서는 32비트, 채점 환경에서는 64비트라서 결과가 다를 수 있습니다. 어디서나 64비트인 long long을 쓰세요."
    }
    standard(name) {
        "It works only as {name}, which is not the judge's usual setting. Choose that when you submit, if it is offered.",
        "{name}에서만 동작하는 코드입니다. 채점 환경의 기본 설정과 다르니, 제출할 때 맞는 언어가 있는지 확인하세요."
    }

    DOES_NOT_BUILD { "It does not compile.", "컴파일되지 않습니다." }
    first_error_at(line) { "The first error is on line {line}.", "첫 번째 에러는 {line}번째 줄에 있습니다." }
    COMPILER { "The compiler says", "컴파일러 메시지" }
    BOARD { "Smallest failing board found", "찾은 반례 중 가장 작은 것" }
    EXPECTED { "Right answer", "정답" }
    OUTPUT { "Your output", "내 출력" }
    NOTHING { "(nothing)", "(없음)" }
    STDERR { "The end of standard error", "표준 에러의 끝부분" }
    known_mistake(title, id) { "Known mistake: {title} ({id})", "자주 하는 실수: {title} ({id})" }
    UNNAMED { "No known mistake explains this", "알려진 실수로는 설명되지 않습니다" }
    compare_with_trace(puzzle) {
        "Paste the board into `gridwhy trace {puzzle}`, and compare each step with your own.",
        "`gridwhy trace {puzzle}`에 반례를 붙여 넣고, 단계마다 내 프로그램의 격자와 비교해 보세요."
    }
    CLUES { "Clues: every board that failed", "단서: 틀린 격자의 공통점" }

    YOUR_PROGRAM { "Your program", "내 풀이" }
    own_step(round, step) { "Round {round}: {step}", "{round}라운드: {step}" }
    STEP_NOT_SEEN { "This step was not seen.", "이 단계는 확인하지 못했습니다." }
    SEEN_NO_FURTHER { "It was followed only this far.", "여기까지만 따라갈 수 있었습니다." }

    FILE { "File", "파일" }
    VERDICT { "Verdict", "결과" }
    CAUSE { "Cause", "원인" }
    NOT_CHECKED { "Not checked", "채점 불가" }
    passed_of(passed, count) { "{passed} of {count} passed", "{count}개 중 {passed}개 통과" }
    ENDLESS_LOOP { "endless loop", "무한 루프" }
    RUNAWAY_QUEUE { "runaway queue", "큐에 중복 삽입" }
    SLOW { "slow", "느린 코드" }
    MORE_THAN_ANSWER { "prints more than the answer", "답 외의 내용을 출력" }
    NO_OUTPUT { "prints nothing", "출력 없음" }
    SAME_OUTPUT { "always prints the same", "항상 같은 값을 출력" }
    READS_FILE_IN_BRIEF { "reads a file", "파일에서 입력을 읽음" }
    WRITES_FILE_IN_BRIEF { "writes its answer to a file", "답을 파일에 출력" }
    other_problem_in_brief(name) { "solves {name}", "{name} 풀이" }
    TEST_COUNT_IN_BRIEF { "reads a number of tests", "테스트 케이스 수를 읽음" }
    NO_CHEESE_IN_BRIEF { "fails with no cheese", "치즈가 없으면 틀림" }
    CLASS_NOT_MAIN_IN_BRIEF { "its class is not Main", "클래스가 Main이 아님" }
    UNDEFINED_IN_BRIEF { "undefined behaviour", "정의되지 않은 동작(UB)" }
    MIXED_INPUT_IN_BRIEF { "mixes C and C++ input or output", "C와 C++ 입출력 혼용" }
    NARROW_LONG_IN_BRIEF { "long is narrower here", "long의 크기가 다름" }
    standard_in_brief(name) { "needs {name}", "{name} 필요" }
}
