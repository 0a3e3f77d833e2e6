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
        "최대 {height}×{width} 크기의 격자 {runs}개를 모두 통과했습니다(시드 {seed})."
    }
    tried(runs, seed) { "Boards tried: {runs} (seed {seed}).", "격자 {runs}개를 돌려 보았습니다(시드 {seed})." }
    over_time(seconds) { "It did not end within {seconds} s.", "{seconds}초 안에 끝나지 않았습니다." }
    over_memory(megabytes) { "It needed more than {megabytes} MB.", "메모리를 {megabytes}MB보다 많이 썼습니다." }
    over_output(megabytes) { "It printed more than {megabytes} MB.", "출력이 {megabytes}MB를 넘었습니다." }
    crashed(status) { "It crashed ({status}).", "비정상 종료했습니다({status})." }
    READS_FILE {
        "It tries to open a file, such as input.txt, and the judge has none. Read standard input and print to standard output instead.",
        "input.txt 같은 파일을 열려고 하지만 채점 환경에는 그런 파일이 없습니다. 표준 입력으로 읽고 표준 출력으로 쓰세요."
    }
    RECURSION_LIMIT {
        "It reached Python's recursion limit, which is 1,000 calls unless raised. Call sys.setrecursionlimit(10**5), or search with a queue.",
        "Python의 재귀 한도(기본값 1,000)에 걸렸습니다. sys.setrecursionlimit(10**5)를 호출하거나 큐를 쓰는 BFS로 바꾸세요."
    }
    STACK_OVERFLOW {
        "Its recursion overflowed the stack. Make sure that a search marks each cell before it goes on.",
        "재귀가 너무 깊어 스택이 넘쳤습니다. 다음 칸으로 가기 전에 방문 처리를 하는지 확인하세요."
    }
    PRINTS_MORE {
        "The last number is always right, but more is printed. Remove the debug prints, or send them to standard error.",
        "마지막 수는 항상 맞지만 다른 내용도 함께 출력합니다. 디버그 출력을 지우거나 표준 에러로 보내세요."
    }
    ALSO_EXTRA {
        "It also prints more than the answer, which the judge rejects.",
        "정답 말고 다른 내용도 출력하는데, 이것도 오답 처리됩니다."
    }

    COMPILER { "The compiler says", "컴파일러 메시지" }
    BOARD { "Smallest failing board found", "찾은 반례 중 가장 작은 것" }
    EXPECTED { "Right answer", "정답" }
    OUTPUT { "Your output", "내 출력" }
    NOTHING { "(nothing)", "(없음)" }
    STDERR { "The end of standard error", "표준 에러의 끝부분" }
    misread(rule, id) { "Misread rule: {rule} ({id})", "잘못 구현한 규칙: {rule} ({id})" }
    UNNAMED { "No known mistake explains this", "알려진 실수로는 설명되지 않습니다" }
    compare_with_trace(puzzle) {
        "Paste the board into `gridwhy trace {puzzle}`, and compare each step with your own.",
        "`gridwhy trace {puzzle}`에 반례를 붙여 넣고, 단계마다 내 프로그램의 격자와 비교해 보세요."
    }
    CLUES { "Clues: every board that failed", "단서: 틀린 격자의 공통점" }
}
