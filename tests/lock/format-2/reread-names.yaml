template: worksheet
seed: names
names: [login-as-name.csv, preferred.csv, merged-levels.xlsx]
sections: [{size: 5}]
