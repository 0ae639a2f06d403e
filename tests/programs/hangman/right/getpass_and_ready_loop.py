from getpass import getpass
MAX_MISSES = 6
SCROLL_LINES = 60

def get_secret():
    hidden = getpass("Enter the secret word: ")
    print("\n" * SCROLL_LINES)
    return hidden

def do_turn(display, misses):
    print("Word so far:\t" + display)
    print("Misses:\t\t" + str(misses))
    ans = input("What letter would you like to guess? ")
    return ans

def new_display(word, display, letter):
    result = ""
    replaced = 0
    for position in range(len(word)):
        if word[position] == letter and display[position] == "_":
            result = result + letter
            replaced = replaced + 1
        else:
            result = result + display[position]
    return result, replaced

def main():
    secret = get_secret()
    while input("Guesser, are you ready? (yes/no) ").lower() not in ["yes", "y"]:
        print("take your time")
    display = "_" * len(secret)
    misses = 0
    letters = len(secret)
    while letters > 0 and misses < MAX_MISSES:
        ans = do_turn(display, misses)
        while len(ans) != 1:
            print("Please one letter only")
            ans = do_turn(display, misses)
        display, cnt = new_display(secret, display, ans)
        letters -= cnt
        if secret.find(ans) == -1:
            misses += 1
    if letters == 0:
        print('You guessed the secret correctly: "' + secret + '"')
    else:
        print("Better luck next time")

if __name__ == '__main__':
    main()
