mazes: Mazes
maze: Maze {number}
maze_range: Mazes {first}–{last}
part: Part {number}
start: Start
finish: Finish
center: Center
beginner: Beginner
easy: Easy
medium: Medium
hard: Hard
expert: Expert
name: "Name:"
date: "Date:"
instructions: Draw a line from the start to the finish without crossing a wall.
which_entrance: Which entrance leads to the finish?
which_exit: Which exit can you reach?
which_pair: Only one entrance leads to an exit. Which two are they?
all_connect: Every entrance leads to every exit. Find the ways!
to_center: Find your way to the middle.
from_center: Start in the middle and find your way out.
quiz: Work out the answer, then find the way to it. Only the right one can be reached.
times: "{first} × {second} = {answer}"
plus: "{first} + {second} = {answer}"
minus: "{first} − {second} = {answer}"
divided_by: "{first} ÷ {second} = {answer}"
remainder: "{answer} R {remainder}"
number: "1,234.5"
trail_letters: Find the way through, and write down the letters that you pass.
trail_numbers: Find the way through, and write down the numbers that you pass.
trail_words: Find the way through, and write down the words that you pass.
trail_count: Count from {first} to {last} to find the way through.
forks: Follow the arrows with the right answers, and draw your way. Going round in circles? Check your answers from the start.
which_is_right: Which is right?
follow: Color a way from start to finish. Go up, down, left or right.
follow_even: Step only on even numbers.
follow_odd: Step only on odd numbers.
follow_multiples_of: Step only on multiples of {signs}.
follow_letter: Step only on the letter {signs}.
follow_word: Step only on the word “{signs}”.
follow_right: "Step only on: {signs}"
hazards: Keep clear of these.
collect: Pick up all {count} of these.
own_line: Never go over your own line.
padlocks: Fetch each key before its padlock. You may go back.
one_way: Never go against an arrow.
portals: Hop from a letter to its twin.
shortest: This is the shortest way.
at_forks: "At the forks: {arrows}"
key_order: "Keys: {letters}"
hop_order: "Hops: {letters}"
weave: At a bridge, go straight over or straight under.
reveal: Find the way through and shade it in. A picture will appear!
photo: Find the way through, then look from a distance.
road: Follow the road with your pencil. Stay between the lines!
jumps: "Jump as many squares as the number you are on, in a straight line: up, down, left or right. Land exactly on the star."
no_left_turn: Drive from start to finish. Go straight on or turn right. Never turn left, even at a bend, and never turn around. You may cross your own line.
streets: No left turns!
sequence: Follow the paths from start to finish. Pass the signs in this order, again and again. You may cross your own line.
landings: The landings are numbered.
terraces: Follow the walkways and stairs from the start to the finish. No jumping!
picture_names: en
solutions: Solutions
solution_page: Solution on page {page}
puzzle_page: Page {page}
answer: "Answer: {answer}"
answer_entrance: Entrance {entrance}
answer_exit: Exit {exit}
answer_pair: From {entrance} to {exit}
copyright: Copyright © {holder}. All rights reserved.
art_credit: Pictures are based on Fluent Emoji by Microsoft, under the MIT License.
belongs_to: This book belongs to
contents: Contents
how_to: How to play
rules: Go in where an arrow points into the maze, and come out where an arrow points away. Never cross a wall. At a dead end, go back and try another way. A pencil helps!
on_tiles: Stay on the white paths between the blocks.
on_roads: Follow the road from the start to the finish.
in_a_skin: Find the way from the start to the finish.
road_rules: Go in where an arrow points into the maze, and come out where an arrow points away. Never leave the road. At a dead end, go back and try another way. A pencil helps!
cover_count: "{count} mazes"
cover_levels: They get harder as you go
cover_solutions: Every solution is at the back
cover_pencil: All you need is a pencil
volume: Volume {number}
certificate: Certificate
certificate_to: Awarded to
certificate_for: for finding the way through every maze
signed: "Signed:"
progress: My progress
progress_rules: Color in a mark for each maze that you solve.
preview_pages: Look inside
preview_range: From first to last
preview_solutions: With every solution
