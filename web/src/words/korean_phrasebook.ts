// The readers' messages that a learner commonly meets, in Korean. A rare one stays in English.
import type { Phrasebook } from "./phrasebook";

const field = "“다른 문자 지정” 칸에";

const mazeCauses: Phrasebook = [
  [/^this row has (\d+) cells?, but others have (\d+)$/, "이 줄은 $1칸인데 다른 줄은 $2칸입니다"],
  [
    /^this row has (\d+) cells?, but the size line says (\d+)$/,
    "이 줄은 $1칸인데 첫 줄에 적힌 크기는 $2칸입니다",
  ],
  [
    /^the size line says (\d+) rows?, but the maze has (\d+)$/,
    "첫 줄에 적힌 크기는 $1행인데 미로는 $2행입니다",
  ],
  [/^unknown character (.+)$/, "알 수 없는 문자입니다: $1"],
  [/^the maze has no start$/, "출발점이 없습니다"],
  [/^the level has no exit$/, "출구가 없습니다"],
  [/^there is no maze here$/, "미로가 비어 있습니다"],
  [/^the teleport (.+) has no twin$/, "$1 순간이동에 짝이 없습니다"],
  [/^this is a third teleport (.+)$/, "$1 순간이동이 세 개입니다"],
  [/^this start is past the limit of (\d+) walkers$/, "출발점은 $1개까지만 둘 수 있습니다"],
  [/^this cell is empty$/, "이 칸이 비어 있습니다"],
  [/^(.+) is not one cell$/, "$1 부분은 한 칸이 아닙니다"],
  [
    /^(.+) could be a row, but stands apart from the others$/,
    "$1 줄이 미로의 한 행 같은데 다른 행과 떨어져 있습니다",
  ],
  [/^more than a few words follow the maze$/, "미로 뒤에 다른 내용이 이어집니다"],
  [/^a blank line parts rows with a start .*$/, "빈 줄 앞뒤에 모두 출발점이 있습니다"],
  [/^this list is never closed$/, "목록이 닫히지 않았습니다"],
  [/^--(?:have|spent) names (.+), which is no key$/, "$1 이름의 열쇠는 없습니다"],
  [/^--as ('.*') .+$/, "$1 규칙을 읽을 수 없습니다"],
  [
    /^(\d+) spent keys and doors are past the limit of (\d+)$/,
    "일회용 열쇠와 문이 $1개인데 $2개까지만 됩니다",
  ],
  [/^maze:(\d+): (.+) is taken as a title$/, "$1번째 줄($2)은 제목으로 보고 건너뛰었습니다"],
  [
    /^maze: 0 is read as a start and 1 as an exit; .*$/,
    "0은 출발점, 1은 출구로 읽었습니다. 빈칸과 벽이라면 .과 #으로 쓰고, 출발점과 출구를 표시하세요",
  ],
];

const mazeMends: Phrasebook = [
  [/^make the rows equally long$/, "모든 줄의 길이를 같게 맞추세요"],
  [/^make the rows equally long or, .*$/, "모든 줄의 길이를 같게 맞추고, 제목이라면 지우세요"],
  [/^write the rows first, then the columns$/, "크기는 행, 열 순서로 적으세요"],
  [/^correct the one or the other$/, "둘 중 하나를 고치세요"],
  [
    /^correct it, or give it a role, as in --as '(.+)'$/,
    `오타라면 고치고, 아니라면 ${field} $1처럼 뜻을 적으세요`,
  ],
  [
    /^if it is a cell, give it a role, as in --as .(.+).$/,
    `미로의 한 칸이라면 ${field} $1처럼 뜻을 적으세요`,
  ],
  [/^mark one with 0 or @, .*$/, "출발할 칸을 0이나 @로 표시하세요"],
  [/^mark one with 1, .*$/, "출구를 1로 표시하거나, 목표를 “열쇠 모두 모으기”로 바꾸세요"],
  [/^give rows of cells, such as (.+)$/, "$1처럼 한 줄에 한 행씩 적으세요"],
  [/^add its other end or, .*$/, "반대쪽 끝을 하나 더 놓으세요"],
  [/^teleports come in pairs, .*$/, "순간이동은 둘이 한 쌍이니 쌍마다 다른 숫자를 쓰세요"],
  [/^remove some or, .*$/, `몇 개를 지우거나, 그 문자가 빈칸이라면 ${field} 0=floor처럼 적으세요`],
  [
    /^write '\.' for floor, .*$/,
    "빈칸은 마침표(.)로 쓰고, 칸 사이에는 구분 문자를 하나만 넣으세요",
  ],
  [/^separate all cells or none; .*$/, "칸 사이를 모두 띄우거나 모두 붙여 쓰세요"],
  [/^move it among them, or remove it$/, "다른 행에 붙이거나 지우세요"],
  [/^keep one maze in a file$/, "미로는 하나만 넣으세요"],
  [/^keep one maze in a file or, .*$/, "미로는 하나만 넣고, 하나라면 빈 줄을 지우세요"],
  [/^end it with '\]'$/, "끝에 ]를 붙이세요"],
  [/^save the file as UTF-8$/, "파일을 UTF-8로 저장하세요"],
  [/^remove it$/, "지워 주세요"],
  [/^give letters from a to z, .*$/, "a부터 z까지의 소문자로 적으세요"],
  [
    /^write one character \(or 'space'\), .*$/,
    "S=start, *=wall, +=key:a처럼 문자 하나와 그 뜻을 적으세요",
  ],
  [/^make some of the keys reusable$/, "일부 열쇠는 계속 쓸 수 있게 바꾸세요"],
];

const amounts: Phrasebook = [
  [/^0 amounts are given$/, "비어 있습니다"],
  [/^(\d+) amounts? (?:is|are) given$/, "수가 $1개 적혀 있습니다"],
  [/^an amount is missing$/, "수가 하나 빠졌습니다"],
  [
    /^this comma could part two amounts or mark thousands$/,
    "쉼표가 수 사이의 구분인지 천 단위 구분인지 알 수 없습니다",
  ],
  [/^write one$/, "수를 하나만 적으세요"],
  [/^write it before the comma$/, "쉼표 앞에 수를 적으세요"],
  [
    /^write each amount in plain digits, .*$/,
    "천 단위 쉼표 없이 적고, 수 사이는 모두 같은 방법으로 구분하세요",
  ],
  [/^write (\d+), one for each jug, .*$/, "물통마다 하나씩 $1개를 쉼표로 구분해 적으세요"],
  [
    /^write the capacities of 1 to (\d+) jugs, .*$/,
    "3 5처럼 용량을 적으세요. 물통은 $1개까지 됩니다",
  ],
  [/^.+?, ('.*'), is not a whole number$/, "정수가 아닙니다: $1"],
  [/^.+?, ('.*'), is negative$/, "음수는 쓸 수 없습니다: $1"],
  [/^.+?, ('.*'), is too large$/, "수가 너무 큽니다: $1"],
  [/^.+?, ('.*'), is too small$/, "수가 너무 작습니다: $1"],
  [
    /^write a number from (\d+) to (\d+) in plain digits$/,
    "$1부터 $2까지의 수를 숫자로만 적으세요",
  ],
];

export const koreanPhrasebook: Phrasebook = [...mazeCauses, ...mazeMends, ...amounts];
