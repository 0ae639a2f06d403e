MAX_MISSES = 6

def get_secret():
    pw = input("Enter the secret word: ")
    print("\n" * 60)
    return pw

def do_turn(display, misses):
    print(f"Word so far: {display}")
    print(f"Misses: {misses}")
    return input("What letter would you like to guess? ")

def new_display(word, display, letter):
    s = ""
    for i in range(len(word)):
        s += letter if word[i] == letter else display[i]
    return s, word.count(letter)

def main():
    pw = get_secret()
    hud = "_" * len(pw)
    remaining = len(pw)
    damage = 0
    used = []
    while remaining > 0 and damage < MAX_MISSES:
        move = do_turn(hud, damage)
        if len(move) != 1:
            print("Exactly one character!")
            continue
        if move in used:
            print("Already played that.")
            continue
        hud, score = new_display(pw, hud, move)
        remaining -= score
        if score == 0:
            damage += 1
    if damage < MAX_MISSES:
        print(f"You guessed the secret correctly: {pw}")
    else:
        print(f"GAME OVER - the word was {pw}")

if __name__ == "__main__":
    main()
