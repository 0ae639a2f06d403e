def story():
    print("Goldilocks wants to guess how many oats are in your bowl (1 to 100).")
    while input("Are you ready? (yes/no) ").lower() not in ("yes", "y"):
        print("ok take your time")
def taste(oats):
    while True:
        print("Goldilocks guesses", oats)
        t = input("Type 'too big', 'too small' or 'just right': ").lower()
        if t in ["too big", "too small", "just right"]:
            return t
        print("She doesnt understand.")
def main():
    story()
    limits = [0, 101]  # not including these
    tried = []
    while len(tried) < 7 and limits[1] - limits[0] > 1:
        tried.append(sum(limits) // 2)
        t = taste(tried[-1])
        if t == "just right":
            print("She got it! Her guesses were", tried)
            return
        if t == "too big":
            limits[1] = tried[-1]
        else:
            limits[0] = tried[-1]
    print("The bears came home. You win!")
main()
