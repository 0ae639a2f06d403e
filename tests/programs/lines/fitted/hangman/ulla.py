def get_secret():
    word = input("Enter the secret word: ")
    print("\n" * 60)
    return word

def do_turn(display, misses):
    print("Word so far:", display)
    print("Misses:", misses)
    letter = input("What letter would you like to guess? ")
    while len(letter) != 1:
        letter = input("One character only! Try again: ")
    return letter

def new_display(word, display, letter):
    result = ""
    count = 0
    for i in range(len(word)):
        if word[i] == letter:
            result += letter
            count += 1
        else:
            result += display[i]
    return result, count

secret = get_secret()
display = "_" * len(secret)
misses = 0
left = len(secret)
while left > 0 and misses < 6:
    display, n = new_display(secret, display, do_turn(display, misses))
    left -= n
    if n == 0:
        misses += 1
if left <= 0:
    print("You guessed the secret correctly:", secret)
else:
    print("Hanged! It was", secret)
