front: none
names: groups.csv
sections: [{size: 5}]
