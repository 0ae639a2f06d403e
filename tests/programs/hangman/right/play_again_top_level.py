def get_secret():
    sw = input("Enter the secret word: ")
    print("\n"*60)
    return sw

def do_turn(display,misses):
    print("Word so far:",display)
    print("Misses:",misses)
    g = input("What letter would you like to guess? ")
    while len(g)!=1:
        print("1 letter only!")
        g = input("What letter would you like to guess? ")
    return g

def new_display(word,display,letter):
    nd = ""
    n = 0
    pos = 0
    for ch in word:
        if ch==letter and display[pos]!=letter:
            nd+=ch
            n+=1
        else:
            nd+=display[pos]
        pos+=1
    return nd,n

wins = 0
games = 0
again = "y"
while again=="y" or again=="yes":
    secret = get_secret()
    display = "_"*len(secret)
    misses = 0
    togo = len(secret)
    while togo>0 and misses<6:
        g = do_turn(display,misses)
        display,n = new_display(secret,display,g)
        if n==0:
            misses+=1
        togo-=n
    games+=1
    if togo==0:
        wins+=1
        print("You guessed the secret correctly:",secret)
    else:
        print("You lose, it was",secret)
    again = input("Play again? (y/n) ").lower()
print("You won",wins,"out of",games)
