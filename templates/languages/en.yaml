mazes: Mazes
maze: Maze {number}
maze_range: Mazes {first}–{last}
part: Part {number}
start: Start
finish: Finish
beginner: Beginner
easy: Easy
medium: Medium
hard: Hard
expert: Expert
which_entrance: Which entrance leads to the finish?
which_exit: Which exit can you reach?
which_pair: Only one entrance leads to an exit. Which two are they?
all_connect: Every entrance leads to every exit. Find the ways!
solutions: Solutions
solution_page: Solution on page {page}
puzzle_page: Page {page}
answer_entrance: Entrance {entrance}
answer_exit: Exit {exit}
answer_pair: From {entrance} to {exit}
center: Center
to_center: Find your way to the middle.
from_center: Start in the middle and find your way out.
