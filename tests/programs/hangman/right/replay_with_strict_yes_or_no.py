def get_secret():
    answer = input("Enter the secret word: ").upper()
    print("\n" * 75)
    return answer

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    answer = input("What letter would you like to guess? ")
    if len(answer) == 1:
        return answer.upper()
    print("Oops, one letter at a time.")
    return do_turn(display, misses)

def new_display(word, display, letter):
    total = 0
    at = word.find(letter)
    while at != -1:
        if display[at] == "_":
            display = display[:at] + letter + display[at + 1:]
            total += 1
        at = word.find(letter, at + 1)
    return display, total

wins = games = 0
again = "y"
while again == "y":
    secret = get_secret()
    display, misses, toGo = "_" * len(secret), 0, len(secret)
    while toGo > 0 and misses < 6:
        display, got = new_display(secret, display, do_turn(display, misses))
        toGo -= got
        if got == 0:
            misses += 1
    games += 1
    if toGo == 0:
        wins += 1
        print("You guessed the secret correctly:", secret)
    else:
        print("Game over. The word was", secret)
    print("Score:", wins, "out of", games)
    again = ""
    while again not in ("y", "n"):
        again = input("Play again (y/n)? ").lower()[:1]
