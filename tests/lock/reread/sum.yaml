front: none
sections: [{trail: 1+2+3+4=10, size: 4}]
