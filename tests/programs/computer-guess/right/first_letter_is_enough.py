def banner():
    print("\033[96m~~ Mind Reader 3000 ~~\033[0m")
    print("Think of a number between 1 and 100")

def letter(guess):
    while True:
        text = input("Is yours Bigger, Smaller or Equal to \033[1;33m" + str(guess) + "\033[0m? ")
        if len(text) > 0:
            if text[0].lower() in "bse":
                return text[0].lower()
        print("\033[31mTry once more\033[0m")

def main():
    banner()
    limits = [1, 100]
    result = "Humans 1, Robots 0. You win 🏆"
    for n in range(7):
        if limits[0] <= limits[1]:
            guess = sum(limits) // 2
            first = letter(guess)
            if first == "e":
                result = "Humans 0, Robots 1. I win 🤖"
                break
            elif first == "b":
                limits[0] = guess + 1
            else:
                limits[1] = guess - 1
    print(result)
    if input("Play again? (Yep/Nope) ").lower().startswith("y"):
        main()
main()
