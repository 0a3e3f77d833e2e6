crate::text::words! {
    no_command(name) { "cannot find a command `{name}` to run", "실행할 명령을 찾을 수 없습니다: `{name}`" }
    cannot_read(path) { "cannot read {path}", "{path}에서 읽을 수 없습니다" }
    cannot_use(folder) { "cannot use the temporary folder {folder}", "임시 폴더 {folder}에 쓸 수 없습니다" }
    not_executable(folder, variable) {
        "the temporary folder {folder} does not allow programs to be run; set {variable} to one that does",
        "임시 폴더 {folder}에서는 프로그램을 실행할 수 없습니다. 환경 변수 {variable}에 실행이 가능한 폴더를 지정하세요"
    }
    CANNOT_RUN { "cannot run the program", "프로그램을 실행할 수 없습니다" }
    SLOW_BUILD { "The compiler was stopped at its limit of time or memory.", "컴파일이 시간 또는 메모리 한도를 넘어 중단했습니다." }
    no_python(name) { "`{name}` is not a Python 3 that can be run", "실행할 수 있는 Python 3이 아닙니다: `{name}`" }
    unknown_language(path, known) {
        "{path}: the extension is none of {known}; to run anything else, write `-- COMMAND`",
        "{path}: 지원하는 확장자({known})가 아닙니다. 다른 언어는 `-- 명령` 형태로 실행하세요"
    }
    missing_tool(language, install) {
        "nothing here can run {language}; install {install}, and make sure that it is on PATH",
        "{language} 실행 도구를 찾을 수 없습니다. 다음을 설치하고 PATH에 있는지 확인하세요: {install}"
    }
    too_large(path, limit) {
        "{path}: a source file may have {limit} bytes at most",
        "{path}: 소스 파일은 {limit}바이트를 넘을 수 없습니다"
    }
    NO_MAIN {
        "No class has a method `public static void main(String[] args)`.",
        "`public static void main(String[] args)` 메서드가 있는 클래스가 없습니다."
    }
}
