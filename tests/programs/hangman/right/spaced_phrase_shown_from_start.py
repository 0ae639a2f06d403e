import itertools

def spaced(text):
    return " ".join(text)

def get_secret():
    secret = input("Enter the secret word: ")
    print("\n" * 60, flush=True)
    return secret.upper()

def do_turn(display, misses):
    print(f"Word so far: {spaced(display)}")
    print(f"Misses: {misses}.")
    return input("What letter would you like to guess? ").strip().upper()

def new_display(word, display, letter):
    where = {i for i in range(len(word)) if word[i] == letter} - {i for i in range(len(word)) if display[i] != "_"}
    return "".join(word[i] if i in where else display[i] for i in range(len(word))), len(where)

def main():
    secret = get_secret()
    display = " ".join("_" * len(part) for part in secret.split(" "))
    unguessed, wrong = len(secret.replace(" ", "")), set()
    for turn in itertools.count(1):
        print(f"\nTurn {turn}: {unguessed} letters to find")
        letter = do_turn(display, len(wrong))
        if len(letter) != 1:
            print("Type one letter. Spaces are already shown.")
            continue
        if letter not in secret:
            wrong.add(letter)
        display, count = new_display(secret, display, letter)
        unguessed -= count
        if not unguessed:
            print(f"You guessed the secret correctly: {secret}")
            break
        if len(wrong) == 6:
            print(f"Unlucky. The answer: {spaced(secret)}")
            break

if __name__ == "__main__":
    main()
