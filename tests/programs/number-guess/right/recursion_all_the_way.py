import random
MAX_GUESSES = 10
UPPER_BOUND = 2 ** MAX_GUESSES

def guess(target, guesses):
    try:
        g = int(input("guess: "))
        assert 1 <= g <= UPPER_BOUND and g not in guesses
    except (ValueError, AssertionError):
        print("INVALID! nope")
        return guess(target, guesses)
    guesses.append(g)
    return g == target

def play(target):
    def turn(past, lives):
        if not lives:
            return "You LOSE! The secret number was %d." % target
        print("%d guesses remain" % lives if lives > 1 else "just 1 guess remains")
        if guess(target, past):
            return "You WIN! The secret number was %d and it took you %d guesses." % (target, len(past))
        if lives > 1:
            print("Guess is too %s!" % ("LOW", "HIGH")[past[-1] > target])
        return turn(past, lives - 1)
    print(turn([], MAX_GUESSES))

if __name__ == '__main__':
    print("Try to guess the secret number from 1 to %d." % UPPER_BOUND)
    play(random.randint(1, UPPER_BOUND))
