form: burrow
colors: {floor: "#f8e3bd", edge: "#46280f", body: "#8d5b35", shade: "#6b4223", details: ["#ffffff"]}
finds: [bone]
