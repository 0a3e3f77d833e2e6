crate::text::words! {
    NEVER_ENDS { "never ends", "끝나지 않음" }
    END { "End", "끝" }
    answer(outcome) { "Answer: {outcome}", "답: {outcome}" }
    UNDETERMINED {
        "Programs that read the rules this way do not all agree on this board.",
        "규칙을 이렇게 구현한 프로그램끼리도 이 격자에서는 결과가 갈릴 수 있습니다."
    }
    fix(fix) { "Fix: {fix}", "고치는 법: {fix}" }
    unknown_mistake(id, known) {
        "there is no mistake `{id}`; the ids are {known}",
        "`{id}`에 해당하는 실수가 없습니다. 쓸 수 있는 ID: {known}"
    }
    same_rule(first, second, rule) {
        "`{first}` and `{second}` are two readings of one rule ({rule}), so they cannot be combined",
        "`{first}`, `{second}` 둘 다 같은 규칙({rule})에 대한 실수라서 함께 쓸 수 없습니다"
    }
}
