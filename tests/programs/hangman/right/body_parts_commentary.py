def get_secret():
    answer = input("Enter the secret word: ")
    n = 0
    while n < 60:
        print("")
        n += 1
    return answer
def do_turn(display, misses):
    print("Word so far:", display, "  Misses:", misses)
    answer = input("What letter would you like to guess? ")
    if len(answer) != 1:
        print("Oops, I need a single letter")
        answer = do_turn(display, misses)
    return answer
def new_display(word, display, letter):
    result = ""
    replaced = 0
    for position in range(len(word)):
        if display[position] != "_":
            result += display[position]
        elif word[position] == letter:
            result += letter
            replaced += 1
        else:
            result += "_"
    return result, replaced
def main():
    print("Hangman for 2 people. Player 2 look away!!")
    secret = get_secret()
    display = "_" * len(secret)
    misses = 0
    blanks = len(secret)
    body = ["head", "body", "left arm", "right arm", "left leg", "right leg"]
    while blanks > 0 and misses < len(body):
        both = new_display(secret, display, do_turn(display, misses))
        display = both[0]
        blanks = blanks - both[1]
        if both[1] == 0:
            print("Player 1 draws the", body[misses])
            misses = misses + 1
    if blanks == 0:
        print("You guessed the secret correctly:", secret)
        print("Point to player 2")
    else:
        print("Player 1 wins, it was", secret)
main()
