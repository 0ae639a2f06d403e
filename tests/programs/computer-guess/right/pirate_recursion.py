def parley(words, a, b):
    said = input(words + " (" + a + "/" + b + ") ")
    if said == a or said == b:
        return said
    print("Speak plain, matey!")
    return parley(words, a, b)

def hunt(low, high, shots):
    if shots == 0 or low > high:
        print("Blast! Ye win, keep yer gold.")
        return
    guess = (low + high + 1) // 2
    if parley("Be there " + str(guess) + " coins in yer chest, with " + str(shots) + " shots left?", "aye", "nay") == "aye":
        print("Har har, I guessed it! The gold be mine!")
    elif parley("Do ye have more or less than that?", "more", "less") == "more":
        hunt(guess + 1, high, shots - 1)
    else:
        hunt(low, guess - 1, shots - 1)

def welcome():
    print("Ahoy! Hide 1 to 100 coins in yer chest.")

def main():
    welcome()
    hunt(1, 100, 7)
main()
