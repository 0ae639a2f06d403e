# fault: validation: an empty line passes the substring test and is taken as too small
def boot():
    print("SAFECRACKER online. Set a code from 1 to 100.")


def sensor(code):
    while True:
        signal = input(f"Trying {code}... too (b)ig, too (s)mall or (r)ight? ").strip()
        if len(signal) < 2 and signal in "bsr":
            return signal
        print("Bad signal.")


def main():
    boot()
    below, above = 0, 101
    while above - below > 1:
        code = (below + above) // 2
        signal = sensor(code)
        if signal == "r":
            return print("Cracked it. I win.")
        below, above = (below, code) if signal == "b" else (code, above)
    print("Alarm tripped. You win.")


main()
