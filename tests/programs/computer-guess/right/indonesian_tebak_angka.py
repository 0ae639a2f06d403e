def sambutan():
    print("Pikirkan angka 1 sampai 100, ya!")


def tanya(angka):
    print("Tebakan saya:", angka)
    while True:
        jawaban = input("Tebakan saya terlalu 'tinggi', terlalu 'rendah', atau 'benar'? ")
        if jawaban in ("tinggi", "rendah", "benar"):
            return jawaban
        print("Jawaban tidak dikenal.")


def main():
    sambutan()
    sisa = list(range(1, 101))  # angka yang masih mungkin
    while sisa:
        posisi = len(sisa) // 2
        jawaban = tanya(sisa[posisi])
        if jawaban == "benar":
            print("Hore, saya menang!")
            return
        sisa = sisa[:posisi] if jawaban == "tinggi" else sisa[posisi + 1:]
    print("Selamat, kamu menang!")


main()
