# Model-translated from en.yaml.
mazes: Labirintos
maze: Labirinto {number}
maze_range: Labirintos {first}–{last}
part: Parte {number}
start: Início
finish: Fim
center: Centro
beginner: Iniciante
easy: Fácil
medium: Médio
hard: Difícil
expert: Especialista
name: "Nome:"
date: "Data:"
instructions: Trace um caminho do início ao fim sem atravessar nenhuma parede.
which_entrance: Qual entrada leva ao fim?
which_exit: A que saída é possível chegar?
which_pair: Só uma entrada leva a uma saída. Quais são?
all_connect: Cada entrada leva a todas as saídas. Encontre os caminhos!
to_center: Encontre o caminho até o centro.
from_center: Comece no centro e encontre a saída.
quiz: Descubra a resposta e encontre o caminho. Só é possível chegar à certa.
times: "{first} × {second} = {answer}"
plus: "{first} + {second} = {answer}"
minus: "{first} − {second} = {answer}"
divided_by: "{first} ÷ {second} = {answer}"
remainder: "{answer} r {remainder}"
number: "1.234,5"
trail_letters: Encontre o caminho e escreva as letras por onde passar.
trail_numbers: Encontre o caminho e escreva os números por onde passar.
trail_words: Encontre o caminho e escreva as palavras por onde passar.
trail_count: Conte de {first} a {last} para encontrar o caminho.
forks: Siga as setas com a resposta certa e desenhe o seu caminho. Está andando em círculos? Confira as respostas desde o início.
which_is_right: Qual está certo?
follow: Pinte um caminho do início ao fim. Vá para cima, para baixo, para a esquerda ou para a direita.
follow_even: Pise só nos números pares.
follow_odd: Pise só nos números ímpares.
follow_multiples_of: Pise só nos múltiplos de {signs}.
follow_letter: Pise só na letra {signs}.
follow_word: Pise só na palavra “{signs}”.
follow_right: "Pise só em: {signs}"
hazards: Evite este perigo.
collect: "Recolha tudo: são {count}."
own_line: Nunca passe por cima da sua própria linha.
padlocks: Busque cada chave antes do seu cadeado. Você pode voltar.
one_way: Nunca vá contra uma seta.
portals: Salte de uma letra para a sua gêmea.
shortest: Este é o caminho mais curto.
at_forks: "Nos cruzamentos: {arrows}"
key_order: "Chaves: {letters}"
hop_order: "Saltos: {letters}"
weave: Numa ponte, siga em frente, por cima ou por baixo.
reveal: Encontre o caminho e pinte-o. Vai aparecer um desenho!
photo: Encontre o caminho e depois olhe de longe.
road: Siga o caminho com o lápis. Fique entre as linhas!
jumps: "Pule tantas casas quantas indica a sua, em linha reta: para cima, para baixo, para a esquerda ou para a direita. Pare exatamente na estrela."
no_left_turn: Dirija do início ao fim. Siga em frente ou vire à direita. Nunca vire à esquerda, nem nas curvas, e nunca dê meia-volta. Você pode cruzar a sua linha.
streets: Proibido virar à esquerda!
sequence: Siga os caminhos do início ao fim. Passe pelas formas nesta ordem, repetindo sempre. Você pode cruzar o seu próprio caminho.
landings: Os saltos estão numerados.
terraces: Siga as passarelas e as escadas do início ao fim. Não vale pular!
picture_names: pt
solutions: Soluções
solution_page: Solução na página {page}
puzzle_page: Página {page}
answer: "Resposta: {answer}"
answer_entrance: Entrada {entrance}
answer_exit: Saída {exit}
answer_pair: De {entrance} a {exit}
copyright: Copyright © {holder}. Todos os direitos reservados.
art_credit: As imagens baseiam-se em Fluent Emoji, da Microsoft, sob a licença MIT.
belongs_to: Este livro pertence a
contents: Índice
how_to: Como jogar
rules: Entre onde uma seta aponta para o labirinto e saia onde uma seta aponta para fora. Nunca atravesse uma parede. Num beco sem saída, volte e tente outro caminho. Use um lápis!
on_tiles: Siga os caminhos brancos entre os blocos.
on_roads: Siga o caminho do início ao fim.
in_a_skin: Encontre o caminho do início ao fim.
road_rules: Entre onde uma seta aponta para o labirinto e saia onde uma seta aponta para fora. Nunca saia do caminho. Num beco sem saída, volte e tente outro caminho. Use um lápis!
cover_count: "{count} labirintos"
cover_levels: Cada vez mais difíceis
cover_solutions: Todas as soluções no final
cover_pencil: Basta um lápis
volume: Volume {number}
certificate: Certificado
certificate_to: Atribuído a
certificate_for: por encontrar o caminho em todos os labirintos
signed: "Assinatura:"
progress: Meu progresso
progress_rules: Pinte uma casa por cada labirinto que resolver.
preview_pages: Veja por dentro
preview_range: Do primeiro ao último
preview_solutions: Com todas as soluções
