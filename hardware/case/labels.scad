// The words cut into the top. They are drawn here so that no printout depends on installed fonts.

stroke = 0.9;
grid = 0.9;    // a letter is 4 of these wide and 6 high
oval = [[1, 0], [0, 1], [0, 5], [1, 6], [3, 6], [4, 5], [4, 1], [3, 0], [1, 0]];
letters = [
    ["A", [[[0, 0], [2, 6], [4, 0]], [[0.7, 1.8], [3.3, 1.8]]]],
    ["B", [[[0, 0], [0, 6], [3, 6], [3.7, 4.5], [3, 3], [4, 1.5], [3, 0], [0, 0]], [[0, 3], [3, 3]]]],
    ["E", [[[4, 0], [0, 0], [0, 6], [4, 6]], [[0, 3], [3, 3]]]],
    ["H", [[[0, 0], [0, 6]], [[4, 0], [4, 6]], [[0, 3], [4, 3]]]],
    ["K", [[[0, 0], [0, 6]], [[4, 6], [0, 2.2]], [[1.4, 3.5], [4, 0]]]],
    ["L", [[[0, 6], [0, 0], [4, 0]]]],
    ["O", [oval]],
    ["S", [[[0, 1], [1, 0], [3, 0], [4, 1], [4, 2], [3, 3], [1, 3], [0, 4], [0, 5], [1, 6], [3, 6], [4, 5]]]],
    ["T", [[[0, 6], [4, 6]], [[2, 6], [2, 0]]]],
    ["<", [[[3.5, 0], [0.5, 3], [3.5, 6]]]],
    [">", [[[0.5, 0], [3.5, 3], [0.5, 6]]]],
];

module label(word) {
    for (place = [0 : len(word) - 1], letter = letters) if (letter[0] == word[place])
        translate(grid * [6 * place - 3 * len(word) + 1, -3])
            for (line = letter[1], point = [1 : len(line) - 1])
                hull() for (end = [point - 1, point])
                    translate(grid * line[end]) circle(d = stroke, $fn = 4);
}
