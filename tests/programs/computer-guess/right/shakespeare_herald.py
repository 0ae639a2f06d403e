def entreat(speech, *words):
    for reply in iter(lambda: input(f"{speech} ({'/'.join(words)}) ").lower(), None):
        if reply in words:
            return reply
        print("Thou speakest in riddles.")


def proclaim(news):
    print("Hear ye!", news)


def main():
    proclaim("Conceive a number betwixt 1 and 100.")
    least, most = 1, 100
    for ordinal in "first second third fourth fifth sixth last".split():
        guess = (least + most) // 2
        if entreat(f"My {ordinal} venture: is't, perchance, {guess}?", "yea", "nay") == "yea":
            proclaim("I have guessed it. The day is mine!")
            break
        if entreat("Was my guess greater or lesser than thy number?", "greater", "lesser") == "greater":
            most = guess - 1
        else:
            least = guess + 1
        if least > most:  # nought remains
            proclaim("I am undone. Thou hast won!")
            break


main()
