form: hedge
colors: {floor: "#f6ecd0", edge: "#1c3a1e", body: "#5fae4a", shade: "#2f6b35", details: ["#ffffff"]}
