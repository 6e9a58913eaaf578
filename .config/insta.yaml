behavior:
  # Only `cargo xtask verify --bless` writes snapshots, so no run leaves `.snap.new` files behind.
  update: "no"
