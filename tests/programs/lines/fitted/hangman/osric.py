def get_secret():
	secret = input("Enter the secret word: ")
	print("\n"*60)
	return secret

def do_turn(display,misses):
	print("Word so far: "+display)
	print("Misses: "+str(misses))
	g = input("What letter would you like to guess? ")
	return g

def new_display(word,display,letter):
	temp = ""
	num = 0
	for x in range(len(word)):
		if display[x]=="_" and letter==word[x]:
			temp += word[x]
			num += 1
		else:
			temp += display[x]
	return temp,num

secret = get_secret()
display = "_"*len(secret)
misses = 0
need = len(secret)
while need>0 and misses<6:
	g = do_turn(display,misses)
	if len(g)!=1:
		print("ERROR - one character only")
	display,num = new_display(secret,display,g)
	need -= num
	if num==0:
		misses += 1
if need==0:
	print("You guessed the secret correctly: "+secret)
if misses==6:
	print("You ran out of tries")
