use crate::text::Text;

pub const RULES: &[Text] = &[
    Text(
        "The input is `N M`, then N rows of M cells: 1 is cheese and 0 is none. The border is empty. The contest has N and M from 5 to 100.",
        "입력은 `N M`과 N×M 모눈종이입니다. 1은 치즈가 있는 칸, 0은 없는 칸이고 가장자리에는 치즈가 없습니다. 문제의 제한은 5 ≤ N, M ≤ 100입니다.",
    ),
    Text(
        "Outside air is every empty cell that is joined to the border, side by side, through empty cells. The other empty cells are holes.",
        "외부 공기는 가장자리에서 빈칸만 따라 상하좌우로 갈 수 있는 칸입니다. 나머지 빈칸은 치즈 내부 공간입니다.",
    ),
    Text(
        "Each hour, all cheese with at least two sides on outside air melts at once.",
        "한 시간마다, 네 변 중 두 변 이상이 외부 공기에 닿은 치즈가 동시에 녹습니다.",
    ),
    Text(
        "A hole becomes outside air only after the hour that opens it.",
        "내부 공간은 둘러싼 치즈가 녹아 뚫린 다음 시간부터 외부 공기가 됩니다.",
    ),
    Text(
        "Print the hours until no cheese is left, which is 0 if there is none.",
        "치즈가 모두 녹는 데 걸리는 시간을 출력합니다. 처음부터 치즈가 없으면 0입니다.",
    ),
];

crate::text::words! {
    TITLE { "Cheese", "치즈" }

    AIR { "outside air", "외부 공기" }
    HOLE { "enclosed hole", "내부 공간" }
    CHEESE { "cheese", "치즈" }
    MELTING { "about to melt", "곧 녹을 치즈" }

    START { "Start", "시작" }
    hour(hour) { "Hour {hour}", "{hour}시간 후" }
    left(cells) { "Cheese left {cells}", "남은 치즈 {cells}칸" }
    melted(cells) { "Melted: {cells}.", "{cells}칸이 녹았습니다." }
    melting(cells) { "About to melt: {cells}.", "한 시간 뒤 {cells}칸이 녹습니다." }
    NONE_MELTED { "Nothing melted.", "녹은 치즈가 없습니다." }
    STUCK { "No more cheese will melt.", "더 녹을 치즈가 없습니다." }
    holes(cells) { "Enclosed: {cells}.", "내부 공간은 {cells}칸입니다." }

    HAS_HOLE { "has an enclosed hole", "치즈 내부 공간이 있다" }
    IS_OBLONG { "is not square", "N과 M이 다르다" }
    IS_LONG { "takes more than 20 hours", "녹는 데 20시간 넘게 걸린다" }
    IS_LARGE { "has a side of 16 or more", "한 변이 16 이상이다" }

}
