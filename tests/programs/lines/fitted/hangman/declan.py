def get_secret():
    w = input("Enter the secret word: ")
    print("\n"*60)
    return w

def do_turn(display,misses):
    print("Word so far:",display)
    print("Misses:",misses)
    g = input("What letter would you like to guess? ")
    while len(g)!=1:
        print("1 letter only")
        g = input("What letter would you like to guess? ")
    return g

def new_display(word,display,letter):
    d2 = ""
    c = 0
    for i in range(len(word)):
        if word[i]==letter and display[i]=="_":
            d2+=letter
            c+=1
        else:
            d2+=display[i]
    return d2,c

secret = get_secret()
display = "_"*len(secret)
misses = 0
left = len(secret)
won = False
while not won and misses<5:
    g = do_turn(display,misses)
    display,c = new_display(secret,display,g)
    left-=c
    if c==0:
        misses+=1
    won = left==0
if won:
    print("You guessed the secret correctly:",secret)
else:
    print("Unlucky, you lose")
