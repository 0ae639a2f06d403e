def get_secret():
    puzzle = input("Enter the secret word: ")
    print("\n" * 60, end="")
    return puzzle

def do_turn(display, misses):
    print("Word so far: {}\nMisses: {}".format(display, misses))
    while True:
        move = input("Your move: ")
        if len(move) == 1:
            break
        print("A move is one character.")
    return move

def new_display(word, display, letter):
    parts = []
    uncovered = 0
    for w, d in zip(word, display):
        if w == letter and d != w:
            uncovered += 1
            d = w
        parts.append(d)
    return "".join(parts), uncovered

puzzle = get_secret()
state = "_" * len(puzzle)
covered = len(puzzle)
wrong = 0
while covered > 0 and wrong < 6:
    move = do_turn(state, wrong)
    state, uncovered = new_display(puzzle, state, move)
    covered -= uncovered
    if not uncovered:
        wrong += 1
if wrong > 6:
    print("Hard luck, you have been hanged.")
else:
    print("You guessed the secret correctly: {}".format(puzzle))
