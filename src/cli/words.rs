crate::text::words! {
    ERROR { "error", "오류" }
    INTERRUPTED { "interrupted", "중단했습니다" }
    PROMPT {
        "No file was given, so type or paste the input here. Ctrl-C quits.",
        "입력 파일이 없으니 여기에 입력을 쓰거나 붙여 넣으세요. 그만두려면 Ctrl-C를 누르세요."
    }
    STANDARD_INPUT { "standard input", "표준 입력" }

    unknown_command(name) { "there is no command `{name}`", "없는 명령입니다: `{name}`" }
    unknown_argument(name) { "unexpected argument `{name}`", "알 수 없는 인자입니다: `{name}`" }
    missing_argument(name) { "missing {name}", "필요한 인자가 없습니다: {name}" }
    missing_value(name) { "{name} needs a value", "값이 필요합니다: {name}" }
    bad_value(value, name) { "`{value}` will not do for {name}", "{name}에 쓸 수 없는 값입니다: `{value}`" }
    conflict(first, second) { "{first} cannot be used with {second}", "함께 쓸 수 없습니다: {first}, {second}" }
    repeated(name) { "{name} can be given only once", "한 번만 쓸 수 있습니다: {name}" }
    NOT_UNICODE { "an argument is not valid Unicode", "인자에 유니코드가 아닌 문자가 있습니다" }
    choices(values) { "It can be: {values}", "쓸 수 있는 값: {values}" }
    did_you_mean(name) { "Did you mean `{name}`?", "혹시 이것인가요? `{name}`" }
    SEE_HELP { "Add --help to see the usage.", "사용법을 보려면 --help를 붙이세요." }
    unknown_level(variable, value, known) {
        "{variable} is `{value}`, but it can only be: {known}",
        "{variable} 값이 잘못되었습니다: `{value}`. 쓸 수 있는 값: {known}"
    }

    cannot_read(path) { "cannot read {path}", "{path}에서 읽을 수 없습니다" }
    cannot_write(path) { "cannot write {path}", "{path}에 쓸 수 없습니다" }
    CANNOT_PRINT { "cannot write to standard output", "표준 출력에 쓸 수 없습니다" }
    NOT_FOUND { "no such file or folder", "그런 파일이나 폴더가 없습니다" }
    DENIED { "permission denied", "권한이 없습니다" }
    IS_FOLDER { "it is a folder", "파일이 아니라 폴더입니다" }
    NOT_FOLDER { "a file stands where a folder is needed", "폴더가 있어야 할 자리에 파일이 있습니다" }
    NOT_PLAIN_FILE { "it is not a plain file", "일반 파일이 아닙니다" }
    READ_ONLY { "the file system is read-only", "읽기 전용 파일 시스템입니다" }
    DISK_FULL { "no space left on the disk", "디스크 공간이 부족합니다" }

    HINT_BATCH {
        "To solve several boards, put their count on the first line and use `solve --batch`.",
        "격자 여러 개를 풀려면 첫 줄에 개수를 적고 `solve --batch`를 쓰세요."
    }
    HINT_HEADER { "Put the line `N M` above the rows.", "격자 위에 `N M` 줄을 넣으세요." }
    HINT_PAD { "--pad surrounds the board with an empty border instead.", "--pad를 붙이면 격자 둘레에 빈칸을 한 겹 둘러서 풉니다." }
    too_large_to_draw(name, max) {
        "{name}: the board is too large to draw: the limit is {max} a side. `gridwhy trace` takes larger ones",
        "{name}: 격자가 너무 커서 그릴 수 없습니다. 한 변의 한도는 {max}입니다. 더 큰 격자는 `gridwhy trace`로 보세요"
    }
    no_border(puzzle) { "--pad does not apply to {puzzle}", "{puzzle}에는 --pad를 쓸 수 없습니다" }
    replaces_input(path) { "{path} is this command's input, and will not be replaced", "입력 파일은 덮어쓸 수 없습니다: {path}" }
    unknown_format(path) { "{path}: the name must end in .html, .gif or .png", "{path}: 확장자는 .html, .gif, .png 중 하나여야 합니다" }
    PAGE_HAS_EVERY_STEP {
        "--steps is for .gif and .png: a page has every step",
        "--steps는 .gif와 .png에만 쓸 수 있습니다. 웹 페이지에는 모든 단계가 들어갑니다"
    }
    too_few_steps(count) { "--steps: this game has only {count} steps", "--steps: 이 입력은 {count}단계까지만 있습니다" }
    too_many_steps(max) {
        "--steps: a sheet holds {max} steps at most; a .gif holds any number",
        "--steps: 한 장에는 {max}단계까지만 들어갑니다. 더 길면 .gif로 저장하세요"
    }
    not_a_page(path) { "{path}: the name must end in .html", "{path}: 확장자는 .html이어야 합니다" }
    no_sources(path) { "{path} holds no source files", "{path}에 소스 파일이 없습니다" }
    no_solutions(path, puzzle) { "{path} holds nothing that looks like a solution of {puzzle}", "{path}에 {puzzle} 풀이로 보이는 파일이 없습니다" }
    left_out(count, puzzle) {
        "Sources left out, as they do not seem to solve {puzzle}: {count}. --all runs them too.",
        "{puzzle} 풀이로 보이지 않는 소스 {count}개는 실행하지 않았습니다. 모두 실행하려면 --all을 붙이세요."
    }
    outside_contest(name, puzzle) {
        "{name}: the board is outside the contest's limits, so a right program may fail on it; see `gridwhy rules {puzzle}`",
        "{name}: 문제의 제한을 벗어난 격자라서 맞는 프로그램도 틀릴 수 있습니다. 제한은 `gridwhy rules {puzzle}`에 나옵니다"
    }
    bad_side(max) { "--size: a side can be from 1 up to {max}", "--size: 한 변은 1 이상 {max} 이하여야 합니다" }
    not_square(puzzle) { "--size: a {puzzle} board is square", "--size: {puzzle} 격자는 정사각형이어야 합니다" }
    too_small_to_show(id, height, width) {
        "--size: found no board of this size on which `{id}` changes the answer; try {height}x{width} or larger",
        "--size: 이 크기에서는 `{id}`의 반례를 찾지 못했습니다. {height}x{width} 이상으로 해 보세요"
    }
    would_overwrite(path) {
        "{path} exists and differs, so nothing was written; --force replaces it",
        "내용이 다른 파일이 이미 있어 아무것도 쓰지 않았습니다: {path}. 덮어쓰려면 --force를 붙이세요"
    }
    exported(count, path) { "{count} tests are in {path}", "테스트 {count}개를 저장했습니다: {path}" }
    OLDER_TESTS {
        "These older files remain there too, and will be taken for tests:",
        "아래 파일은 전부터 있던 것으로, 그대로 두면 함께 테스트로 쓰입니다:"
    }
    no_archives(path) {
        "{path}: export does not make archives; export to a folder, then compress that",
        "{path}: 압축 파일은 만들 수 없습니다. 폴더에 저장한 다음 압축하세요"
    }
    json_needs_cph(path) {
        "{path}: the tests go in a folder; add --format cph for one JSON file",
        "{path}: 테스트는 폴더에 저장합니다. JSON 파일 하나로 받으려면 --format cph를 붙이세요"
    }
    cph_is_a_file(path) {
        "{path} is a folder, but --format cph writes one file; give it a name such as tests.json",
        "{path}: 폴더입니다. --format cph는 파일 하나를 만드니 tests.json 같은 파일 이름을 쓰세요"
    }

    SOLVING { "Solving", "푸는 중" }
    COMPARING { "Finding where the two runs part", "두 풀이가 갈라지는 곳을 찾는 중" }
    DRAWING { "Drawing", "그리는 중" }
    BUILDING { "Building", "컴파일 중" }
    TESTING { "Testing", "채점 중" }
    NARROWING { "Found a failure; narrowing it down", "반례를 찾았습니다. 원인을 좁히는 중" }

    MISTAKES { "Mistakes", "자주 하는 실수" }
    STARRED { "★ marks one that passes all the published samples.", "★는 예제를 모두 통과하는 실수입니다." }
    smallest_board(right, wrong) {
        "Smallest board (right: {right}; with the mistake: {wrong}):",
        "가장 작은 반례(정답: {right}, 실수한 풀이: {wrong}):"
    }
}

pub mod help {
    crate::text::words! {
        ABOUT {
            "Solves, replays and debugs Baekjoon 21609 (상어 중학교, shark) and 2638 (치즈, cheese)",
            "백준 21609번 상어 중학교(shark)와 2638번 치즈(cheese)를 풀고, 과정을 보여 주고, 틀린 이유를 찾습니다"
        }
        EXAMPLES {
            "Why is my program wrong?  gridwhy check shark solution.py\nWhat happens on a board?  gridwhy replay cheese board.txt -o replay.html",
            "왜 틀렸을까?        gridwhy check shark solution.py\n어떻게 진행될까?    gridwhy replay cheese board.txt -o replay.html"
        }
        USAGE { "Usage", "사용법" }
        COMMANDS { "Commands", "명령" }
        ARGUMENTS { "Arguments", "인자" }
        OPTIONS { "Options", "옵션" }
        LANG { "The language of messages (default: the system's)", "메시지 언어(기본값: 시스템 설정)" }
        HELP { "Print help", "도움말을 출력합니다" }
        VERSION { "Print the version", "버전을 출력합니다" }

        SOLVE { "Print the answer for a board", "격자의 답을 출력합니다" }
        FILES { "Files of boards; none, or -, is standard input", "입력 파일. 생략하거나 -를 쓰면 표준 입력" }
        BATCH { "Read a count, then that many boards", "첫 줄의 개수만큼 격자를 읽습니다" }
        THREADS { "How many threads to use (default: every core)", "스레드 수(기본값: 모든 코어)" }
        PAD { "Surround the board with an empty border", "격자 둘레에 빈칸을 한 겹 두릅니다" }

        TRACE { "Print the board after every step", "단계마다 격자를 출력합니다" }
        FILE { "The board's file; none, or -, is standard input", "입력 파일. 생략하거나 -를 쓰면 표준 입력" }
        TRACE_FORMAT { "Text (the default), or a line of JSON a step", "text(기본값) 또는 단계마다 JSON 한 줄" }
        MISTAKE { "Play these mistakes beside the rules; `rules` lists them", "이 실수를 한 풀이를 정답 풀이와 나란히 보여 줍니다. 목록은 `rules`에 있습니다" }

        REPLAY { "Make a page, an animation or a sheet of the steps", "진행 과정을 웹 페이지나 그림으로 만듭니다" }
        REPLAY_OUTPUT { "The file to write: .html, .gif or .png", "저장할 파일: .html, .gif, .png" }
        STEPS { "The steps to draw in a .gif or .png, such as 20-26", ".gif나 .png에 그릴 단계(예: 20-26)" }
        BAD_STEPS { "Write it as 20-26, 20- or 20. The first step is 1.", "20-26, 20-, 20처럼 쓰세요. 첫 단계는 1입니다." }

        CHECK { "Find the smallest board that breaks a program, and why", "프로그램의 가장 작은 반례와 틀린 이유를 찾습니다" }
        NO_SANDBOX {
            "This is no sandbox: the program runs with your rights.",
            "샌드박스가 아닙니다. 프로그램은 내 계정의 권한으로 실행됩니다."
        }
        SOURCE {
            "A source file (.py .c .cpp .java .js .rs); several, or folders, make a table",
            "소스 파일(.py .c .cpp .java .js .rs). 여러 개나 폴더를 주면 표로 보여 줍니다"
        }
        COMMAND { "Or any command, run from the current folder", "또는 현재 폴더에서 실행할 명령" }
        ALL { "Run every source in a folder, not only this puzzle's solutions", "폴더에서 이 문제의 풀이만 고르지 않고 모든 소스를 실행합니다" }
        JSON { "Print the result as JSON", "결과를 JSON으로 출력합니다" }
        REPORT { "Also write a page, with the source and a replay", "코드와 리플레이가 담긴 웹 페이지로도 저장합니다" }
        INPUT { "Try a board of your own first; can be repeated", "이 입력을 먼저 테스트합니다. 여러 번 쓸 수 있습니다" }
        TESTS { "How many boards to try (default: 2000 or more, as time allows)", "실행할 테스트 수(기본값: 시간이 되는 한 2000개 이상)" }
        SEED { "The seed of the random boards (default: 1)", "무작위 격자의 시드(기본값: 1)" }
        TIME_LIMIT { "The time for a run (default: the judge's)", "시간 제한(기본값: 채점 기준)" }
        MEMORY_LIMIT { "The memory for a run (default: the judge's)", "메모리 제한(기본값: 채점 기준)" }
        OUTPUT_LIMIT { "The output for a run (default: 64)", "출력 제한(기본값: 64)" }
        PYTHON { "The Python to use, such as pypy3", "사용할 Python(예: pypy3)" }
        BAD_SECONDS { "It must be from 0.001 to 3600.", "0.001 이상 3600 이하여야 합니다." }
        bad_number(min, max) { "It must be a whole number from {min} to {max}.", "{min} 이상 {max} 이하의 정수여야 합니다." }

        RULES { "Print the rules, and the mistakes that people make", "규칙과 자주 하는 실수를 출력합니다" }

        GEN { "Print random boards", "무작위 격자를 출력합니다" }
        SIZE { "Rows and columns (default: any in the contest's limits)", "행과 열의 수(기본값: 문제의 제한 안에서 무작위)" }
        COUNT { "Print a count, then that many boards", "개수를 먼저 출력하고 그만큼 격자를 만듭니다" }
        GEN_MISTAKE {
            "Only boards on which this mistake changes the answer; `rules` lists them",
            "이 실수의 반례만 만듭니다. 실수 목록은 `rules`에 있습니다"
        }
        BAD_SIZE { "Write it as 20, or as 5x100.", "20 또는 5x100처럼 쓰세요." }

        EXPORT { "Write tests for another tool, such as oj or cph", "oj, cph 같은 도구에서 쓸 테스트를 저장합니다" }
        EXPORT_OUTPUT { "The folder to write, or the file for cph", "저장할 폴더. cph 형식이면 파일" }
        EXPORT_FORMAT { "NAME.in and NAME.out (the default), or JSON for cph", "NAME.in과 NAME.out(기본값) 또는 cph용 JSON" }
        FORCE { "Replace files that differ", "내용이 다른 파일도 덮어씁니다" }

        COMPLETIONS { "Print a completion script for a shell", "셸 자동 완성 스크립트를 출력합니다" }
        SHELL { "bash, zsh, fish, powershell or elvish", "bash, zsh, fish, powershell, elvish 중 하나" }
    }
}
