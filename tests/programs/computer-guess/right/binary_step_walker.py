def banner():
    print("Select x in [1, 100]. Reply 1 if my guess is too high, -1 if too low, 0 if correct.")


def compare(probe):
    while True:
        raw = input(f"Probe {probe} (-1/0/1): ").strip()
        if raw in ("-1", "0", "1"):
            return int(raw)
        print("ValueError: expected -1, 0 or 1")


def main():
    banner()
    base = 0
    for bit in (64, 32, 16, 8, 4, 2, 1):  # settle one bit at a time
        if base + bit > 100:
            continue
        result = compare(base + bit)
        if result == 0:
            print(f"Success: x = {base + bit}. I win.")
            return
        if result < 0:
            base += bit
    print("Search exhausted. You win.")


main()
