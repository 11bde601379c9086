name: Attest Hub
