def insist(*allowed):
    """Repeat the decorated question until the reply is allowed."""
    def decorate(question):
        def repeat(*details):
            while (reply := question(*details).strip().lower()) not in allowed:
                print("Didn't catch that, partner.")
            return reply
        return repeat
    return decorate


@insist("yep", "nope")
def ask_guess(guess):
    return input(f"I reckon {guess} head of cattle. (yep/nope) ")


@insist("more", "less")
def ask_side():
    return input("You got more than that, or less? (more/less) ")


def howdy():
    print("Howdy! Picture a herd of 1 to 100 cattle.")


def main():
    howdy()
    few, many = 1, 100
    while few <= many:
        guess = (few + many) // 2
        if ask_guess(guess) == "yep":
            print("Yeehaw, I got it!")
            break
        if ask_side() == "more":
            few = guess + 1
        else:
            many = guess - 1
    else:
        print("Well I'll be. You win, partner.")
    if input("Play again? (yep/nope) ") == "yep":
        main()


main()
