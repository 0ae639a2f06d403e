def ahoy():
    name = input("Ahoy! What be yer name? ")
    print("Bury a number from 1 to 100,", name)
def dig(spot):
    print("Be it", spot, "?")
    word = input("Is yer number higher, lower, or am I correct? ").strip().lower()
    if word in ("higher", "lower", "correct"):
        return word
    print("Arr, type higher, lower or correct")
    return dig(spot)
def main():
    ahoy()
    a, b = 1, 100
    for shovel in range(7):
        spot = int((a + b) / 2)
        word = dig(spot)
        if word == "correct":
            print("I found it! The treasure be mine!")
            exit()
        elif word == "higher":
            a = spot + 1
        else:
            b = spot - 1
        if a > b:
            break
    print("Blast! You win, matey.")
main()
