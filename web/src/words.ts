// The site's own wording: the English, then the Korean. Rules, verdicts and steps are worded by the library.

import { fill } from "#page/dom.js";
import { browserStorage, oneOf } from "./storage.ts";
import type { Locale } from "./worker/protocol.ts";

const WORDS = {
  tagline: ["A judge says only “wrong”. This says why.", "‘틀렸습니다’의 이유를 찾아 드립니다."],
  otherLocale: ["한국어", "English"],
  views: ["Tools", "도구"],
  checkView: ["Check code", "코드 검사"],
  boardView: ["Play a board", "시뮬레이션"],
  puzzle: ["Problem", "문제"],
  shark: ["21609 상어 중학교", "21609 상어 중학교"],
  cheese: ["2638 치즈", "2638 치즈"],
  undo: ["Undo", "실행 취소"],
  redo: ["Redo", "다시 실행"],
  privacy: [
    "Everything runs in your browser. Your code is sent nowhere.",
    "모두 브라우저 안에서 실행되며, 코드는 어디에도 전송되지 않습니다.",
  ],
  notices: ["Licences", "라이선스"],

  language: ["Language", "언어"],
  otherLanguages: ["Java, C, C++", "Java, C, C++"],
  editor: ["Your solution", "내 풀이"],
  placeholder: ["Paste your solution here, or drop its file.", "풀이를 붙여 넣거나 파일을 끌어다 놓으세요."],
  editorKeys: [
    "Ctrl+Enter checks · Esc, then Tab, leaves the editor",
    "Ctrl+Enter 검사 · Esc 다음 Tab으로 편집기 나가기",
  ],
  open: ["Open a file", "파일 열기"],
  earlierCode: ["Earlier code", "이전 코드"],
  lineCount: ["{count} lines", "{count}줄"],
  check: ["Check", "검사하기"],
  stop: ["Stop", "중지"],
  lines: ["Lines {first}–{last}", "{first}~{last}번째 줄"],
  line: ["Line {first}", "{first}번째 줄"],
  welcome: ["It passes the samples, and still fails?", "예제는 다 맞는데 왜 틀릴까요?"],
  findsBoard: [
    "Your program is run on up to 2,000 boards, and the one that breaks it is made small.",
    "최대 2,000개의 입력으로 실행해 보고, 반례를 찾으면 작게 줄입니다.",
  ],
  findsStep: [
    "Each of its steps is graded, and the wrong one is marked in your code.",
    "풀이를 단계별로 채점해서, 틀린 부분을 코드에 표시합니다.",
  ],
  replays: ["Its run is replayed beside the right one.", "내 풀이와 정답의 진행 과정을 나란히 보여 줍니다."],
  example: ["Try an example", "예시로 해 보기"],
  exampleHint: [
    "A Python solution to 21609 with one common mistake.",
    "흔한 실수가 하나 들어 있는 21609번 Python 풀이입니다.",
  ],
  replaced: ["The code that was here is under “Earlier code”.", "원래 있던 코드는 ‘이전 코드’에 있습니다."],
  notKept: [
    "This browser cannot store your code. Copy it before you close the tab.",
    "이 브라우저에는 코드를 저장할 수 없습니다. 탭을 닫기 전에 복사해 두세요.",
  ],
  noCode: ["Paste a solution first.", "먼저 풀이를 붙여 넣으세요."],
  notSource: ["{name} does not look like a source file.", "{name}: 소스 파일이 아닌 것 같습니다."],
  fetching: ["Fetching Python, this once: {done} of {of} MB", "Python 내려받는 중(처음 한 번만): {done} / {of} MB"],
  starting: ["Starting…", "준비하는 중…"],
  searching: ["Trying boards: {done} of {of}", "테스트하는 중: {done} / {of}"],
  narrowing: ["A board fails. Finding out why…", "반례를 찾았습니다. 원인을 분석하는 중…"],
  waiting: [
    "It seems not to end on a small board. Giving it 6 seconds, to be sure…",
    "작은 입력에서도 끝나지 않는 것 같습니다. 6초 동안 더 기다려 보는 중…",
  ],
  stale: ["This result is from before your last change.", "수정하기 전의 결과입니다."],
  limits: [
    "A browser cannot judge the contest’s time and memory limits. The `gridwhy` command does.",
    "브라우저에서는 시간 제한과 메모리 제한을 판정할 수 없습니다. `gridwhy` 명령으로 확인하세요.",
  ],
  excused: [
    "Large boards left out, for want of time or stack in a browser: {count}.",
    "브라우저의 속도나 스택 한계 때문에 큰 입력 {count}개는 건너뛰었습니다.",
  ],
  meantFor: [
    "This program gets the sample of {puzzle} right. Is it meant for that problem?",
    "이 코드는 {puzzle}의 예제를 맞힙니다. 문제를 잘못 고르지 않았나요?",
  ],
  checkAs: ["Check it as {puzzle}", "{puzzle} 풀이로 검사"],
  thorough: ["Try every board", "남은 입력도 모두 검사"],
  playCase: ["Edit this board", "이 반례 편집하기"],
  saveJson: ["Save as JSON", "JSON으로 저장"],
  noVerdict: ["No verdict", "판정할 수 없습니다"],
  tooSlow: [
    "On a {height}×{width} board it ran too long for a browser, and no endless loop was seen. It may be right. The command can tell.",
    "{height}×{width} 입력에서 너무 오래 걸렸지만 무한 루프는 발견되지 않았습니다. 맞는 풀이일 수도 있으니 명령줄 도구로 확인해 보세요.",
  ],
  unsupported: [
    "This program needs something that this browser cannot give it. The command can check it.",
    "이 브라우저에서는 실행할 수 없는 기능을 쓰는 코드입니다. 명령줄 도구로 검사해 보세요.",
  ],
  broken: [
    "Something could not be loaded or run. Check your connection, and try again.",
    "불러오거나 실행하는 데 실패했습니다. 인터넷 연결을 확인하고 다시 시도해 보세요.",
  ],
  stopped: ["Stopped.", "중지했습니다."],
  needsCommand: ["Java, C and C++ need the command", "Java, C, C++는 명령줄 도구로 검사합니다"],
  whyCommand: [
    "A browser has no compiler for them. The command uses yours, and gives the same report.",
    "브라우저에는 컴파일러가 없습니다. 명령줄 도구는 내 컴퓨터의 컴파일러로 같은 결과를 보여 줍니다.",
  ],
  withPython: [
    "With Python, from the wheel for your system in a release:",
    "Python이 있다면, 릴리스에서 내 운영체제용 wheel을 받아 설치하세요.",
  ],
  withRust: ["Or with Rust, in a clone of the repository:", "Rust가 있다면, 저장소를 클론한 폴더에서 설치해도 됩니다."],
  thenCheck: ["Then:", "설치한 뒤 이렇게 실행합니다."],
  releases: ["Releases", "릴리스 보기"],

  whichBoard: ["Which board", "격자 선택"],
  own: ["My board", "내 격자"],
  linked: ["Linked board", "링크의 격자"],
  earlierBoards: ["Earlier boards", "이전 격자"],
  boardText: ["The board, as the judge gives it", "입력 (문제의 입력 형식 그대로)"],
  paint: ["Paint", "칠하기"],
  fingerPaints: ["Paint by touch", "터치로 칠하기"],
  canvas: ["The board. Arrow keys move, and Space paints.", "격자. 방향키로 이동하고 Space로 칠합니다."],
  rows: ["Rows", "행"],
  columns: ["Columns", "열"],
  side: ["Size", "크기"],
  random: ["Random", "무작위"],
  clear: ["Clear", "비우기"],
  sample: ["Sample", "예제"],
  pad: ["Put a border of 0 round it", "가장자리에 0 두르기"],
  answer: ["Answer", "정답"],
  mistaken: ["With the mistake", "실수했을 때"],
  mistake: ["Compare with a mistake", "흔한 실수와 비교"],
  noMistake: ["None", "비교 안 함"],
  showMistake: ["Use a board that shows it", "이 실수가 드러나는 입력 보기"],
  rules: ["Rules", "규칙"],
  copyLink: ["Copy link", "링크 복사"],
  copied: ["Copied.", "복사했습니다."],
  copyByHand: ["Copy it from the address bar.", "주소창에서 직접 복사하세요."],
  tooLargeToLink: ["This board is too large for a link.", "격자가 커서 링크로 만들 수 없습니다."],
  newerLink: ["This link is in a format that this site does not know.", "이 사이트가 지원하지 않는 형식의 링크입니다."],
  badLink: ["This link is damaged or too long.", "링크가 손상되었거나 너무 깁니다."],
} satisfies Record<string, [string, string]>;

export type Word = keyof typeof WORDS;

let current: Locale =
  oneOf(["en", "ko"], browserStorage.recall("locale")) ?? (/^ko\b/.test(navigator.language) ? "ko" : "en");

export const locale = () => current;

export function switchLocale() {
  current = current === "ko" ? "en" : "ko";
  browserStorage.remember("locale", current);
}

export function say(word: Word, blanks: Record<string, string | number> = {}) {
  return fill(WORDS[word][current === "ko" ? 1 : 0], blanks);
}
