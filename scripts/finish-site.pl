#!/usr/bin/env perl
# Does to a built site what needs its final bytes: names the release, and writes the content security
# policy and the service worker. `trunk serve` skips this, so it caches nothing and shows edits at once.
use strict;
use warnings;
use Digest::SHA qw(sha256_base64 sha256_hex);
use File::Basename qw(basename dirname);
use JSON::PP;

my $site = shift // die "Usage: $0 FOLDER\n";

sub slurp { open my $in, '<:raw', $_[0] or die "$_[0]: $!\n"; local $/; return scalar <$in> }
sub spew  { open my $out, '>:raw', $_[0] or die "$_[0]: $!\n"; print {$out} $_[1]; return }
sub integrity { return 'sha256-' . sha256_base64($_[0]) . '=' }

my $worker = slurp(dirname($0) . '/../assets/service-worker.js');
my %files  = map { basename($_) => slurp($_) } grep { !/service-worker\.js$/ } glob qq("$site"/*);
my $page   = delete $files{'index.html'};
$page =~ s/<meta (?:name="release"|http-equiv="Content-Security-Policy")[^>]*>//g;
my $release = substr sha256_hex($page, $worker, @files{ sort keys %files }), 0, 16;

sub allowed { my $tag = shift; return join ' ', map { "'" . integrity($_) . "'" } $page =~ m{<$tag[^>]*>(.*?)</$tag>}gs }

# Components pass numbers to the styles in style attributes, which can load and run nothing here.
my $policy = join '; ',
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval' " . allowed('script'),
    'style-src ' . allowed('style'),
    "style-src-attr 'unsafe-inline'",
    (map { "$_-src 'self'" } qw(connect font img manifest worker)),
    "base-uri 'none'", "form-action 'none'";
my $tags = qq(<meta http-equiv="Content-Security-Policy" content="$policy"><meta name="release" content="$release">);
$page =~ s/(<meta charset[^>]*>)/$1$tags/ or die "index.html has no charset tag\n";
spew("$site/index.html", $page);

# Only code has to be exactly this release's. Hosts add to pages and recompress pictures.
my %hashes = ('./' => '', map { $_ => /\.(?:js|wasm)$/ ? integrity($files{$_}) : '' } keys %files);
my $list   = JSON::PP->new->canonical->encode(\%hashes);
spew("$site/service-worker.js", qq(const RELEASE = "$release";\nconst FILES = $list;\n$worker));
