import sys

def get_secret():
    phrase = input("Enter the secret word: ")
    sys.stdout.write("\n" * 60)
    return phrase

def do_turn(display, misses):
    print("Word so far:", " ".join(display))
    print(f"Misses: {misses} (lives left: {6 - misses})")
    print("Your move.")
    while True:
        move = input()
        if len(move) == 1:
            return move
        print("No good: one character, no more and no less.")

def new_display(word, display, letter):
    pairs = list(zip(word, display))
    changed = sum(1 for w, d in pairs if d == "_" and w.lower() == letter.lower())
    return "".join(w if w.lower() == letter.lower() else d for w, d in pairs), changed

def main():
    topic = input("Which category is your word from? ")
    secret = get_secret()
    while input("Is player two back in the room? (yes/no) ").lower() not in ("y", "yes"):
        print("Go and fetch them.")
    print("Topic:", topic)
    display, unseen, misses, duds = "_" * len(secret), len(secret), 0, []
    while unseen > 0 and misses < 6:
        move = do_turn(display, misses).upper()
        if move in duds:
            continue
        display, changed = new_display(secret, display, move)
        unseen -= changed
        if changed == 0:
            misses += 1
        if move not in secret.upper():
            duds.append(move)
    print("Final board:", display)
    if unseen == 0:
        print("You guessed the secret correctly:", secret)
    else:
        print("The correct answer was", secret)
    if input("Fancy a rematch? (yes/no) ").lower() in ("y", "yes"):
        main()

if __name__ == "__main__":
    main()
