LOWEST = 1
HIGHEST = 100
MAX_GUESSES = 7
def show_instructions():
    print(f"You think of a number ({LOWEST}-{HIGHEST}), I get {MAX_GUESSES} goes.")
def ask(question, first_choice, second_choice):
    typed = input(question).strip().lower()
    for word in (first_choice, second_choice):
        if typed == word or typed == word[0]:
            return word
    print("Oops,", first_choice, "or", second_choice, "only")
    return ask(question, first_choice, second_choice)
def main():
    show_instructions()
    low, high = LOWEST, HIGHEST
    for go in range(MAX_GUESSES):
        g = (low + high) // 2
        print(f"Go {go + 1}: I guess {g} (range {low} to {high})")
        if ask("Am I right or wrong? ", "right", "wrong") == "right":
            print("I win, thanks for playing")
            return
        if ask("Is yours higher or lower? ", "higher", "lower") == "higher":
            low = g + 1
        else:
            high = g - 1
        if low > high:
            print("Hmm that doesnt add up.")
            break
    print("You win")
if __name__ == '__main__':
    main()
